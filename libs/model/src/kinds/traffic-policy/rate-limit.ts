import { z } from "zod";
import { addressRanges, count, token } from "./values.ts";

const limit = z
  .strictObject({
    requests: count.describe("How many requests may pass in each period"),
    per: z.enum(["Second", "Minute", "Hour"]).describe("The period"),
    burst: count.optional().describe("How many may pass at once after a pause. By default, `requests`"),
    by: z
      .enum(["ClientAddress", "Header", "Total"])
      .default("ClientAddress")
      .describe("What has a count of its own: each client address, each value of `header`, or nothing"),
    header: token.optional().describe("With `by: Header`. Requests that lack it share one count"),
  })
  .refine(({ by, header }) => (by === "Header") === (header !== undefined), {
    path: ["header"],
    error: 'goes with "by: Header"; give both or neither',
  });

export const rateLimit = z
  .strictObject({
    limits: z.array(limit).min(1).max(8).describe("A request must be within all of them"),
    status: z.literal([429, 503]).default(429).describe("The answer to a request over a limit"),
    exempt: addressRanges.optional().describe("Clients that are neither counted nor limited"),
  })
  .describe("Limits the rate of requests. Each proxy counts by itself");
