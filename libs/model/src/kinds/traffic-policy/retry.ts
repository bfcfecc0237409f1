import { z } from "zod";
import { positiveDuration } from "./values.ts";

export const retry = z
  .strictObject({
    attempts: z.int().min(1).max(10).default(2).describe("How many tries may follow the first"),
    failures: z
      .array(z.enum(["ConnectFailure", "Reset"]))
      .max(2)
      .default(["ConnectFailure", "Reset"])
      .describe("No connection was made; or it broke, or `perTryTimeout` passed, before the answer began"),
    statusCodes: z.array(z.int().min(400).max(599)).max(16).default([]).describe("Answers to retry, too"),
    nonIdempotent: z
      .boolean()
      .default(false)
      .describe("Also repeat a POST or PATCH that a backend may have seen"),
    perTryTimeout: positiveDuration.optional().describe("How long each try may wait for its answer to begin"),
    backoff: positiveDuration.default("25ms").describe("The base of the random, growing pause between tries"),
  })
  .describe("Tries a failed request again, on another endpoint if there is one. A rule's own `retry` wins");
