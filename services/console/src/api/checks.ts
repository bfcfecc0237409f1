import { z } from "zod";

export const CheckOutcome = z.enum(["ok", "warn", "fail", "skipped"]);
export type CheckOutcome = z.infer<typeof CheckOutcome>;

export const Check = z.object({
  id: z.string(),
  group: z
    .string()
    .describe("The part of the chain: hub, clusters, fleets, edges, proxies, objects or clocks"),
  fact: z.string().describe("What is true when all is well"),
  outcome: CheckOutcome,
  details: z.array(z.string()).describe("What is wrong, a bounded number; or why it was skipped"),
  cure: z.string().optional().describe("What to do, for warn and fail"),
  hint: z.string().optional().describe("Set if it was skipped because it may not apply"),
});
export type Check = z.infer<typeof Check>;

export const Checks = z.object({
  outcome: CheckOutcome.exclude(["skipped"]).describe("The worst of them"),
  checks: z.array(Check).describe("In the order in which a change travels"),
});
export type Checks = z.infer<typeof Checks>;
