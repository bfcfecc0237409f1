import { z } from "zod";
import { duration } from "./values.ts";

export const hsts = z
  .strictObject({
    maxAge: duration.default("365d").describe('How long browsers remember it. "0s" makes them forget'),
    includeSubdomains: z.boolean().default(false).describe("It holds for every name under the host, too"),
    preload: z.boolean().default(false).describe("Consent to the browsers' built-in lists"),
  })
  .describe("Sets `Strict-Transport-Security` on answers to HTTPS requests");
