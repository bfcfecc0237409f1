import { z } from "zod";

/** Those that ingress-nginx sends, so `migrate` asks for them all. */
export const FORWARDED_HEADERS = [
  "X-Real-IP",
  "X-Forwarded-Host",
  "X-Forwarded-Port",
  "X-Forwarded-Scheme",
  "X-Scheme",
  "X-Original-Forwarded-For",
  "X-Original-Forwarded-Host",
] as const;

export const forwardedHeaders = z
  .strictObject({
    forwardedFor: z
      .enum(["Append", "Replace"])
      .default("Append")
      .describe("`X-Forwarded-For` gains the peer's address, or holds only the client's"),
    set: z
      .array(z.enum(FORWARDED_HEADERS))
      .max(FORWARDED_HEADERS.length)
      .default([])
      .describe("Further headers to send. The `X-Original-` ones hold what came in, if anything did"),
    trustIncoming: z
      .boolean()
      .default(false)
      .describe("Keep an incoming `X-Forwarded-Host` and `-Port`. Only behind a proxy that sets both"),
  })
  .describe("What backends are told of the client's request, beside `X-Forwarded-Proto`");
