import { z } from "zod";
import { addressRanges, duration, exactlyOneOf } from "./values.ts";

export const proxyProtocol = z
  .strictObject({
    optional: z
      .boolean()
      .default(false)
      .describe("Also serve connections without it. Whoever can reach the port can claim any address"),
  })
  .describe("Takes the client's address from a PROXY protocol header, of version 1 or 2");

export const trustedProxies = z
  .strictObject({
    hops: z.int().min(1).max(16).optional().describe("How many stand in front, whatever their addresses"),
    ranges: addressRanges.max(256).optional().describe("Their addresses, however many stand in front"),
  })
  .check(exactlyOneOf("hops", "ranges"))
  .describe("The proxies whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed. By default, none");

export const headersWithUnderscores = z
  .enum(["Allow", "Drop", "Reject"])
  .describe("What becomes of a request header with `_` in its name. By default, Allow");

export const requestId = z
  .enum(["Generate", "Preserve"])
  .describe("Whether a client's own `X-Request-ID` is replaced or kept. By default, Generate");

export const clientIdleTimeout = duration.describe(
  'Closes a client\'s connection that has been unused for this long. By default 1h. "0s" is never',
);
