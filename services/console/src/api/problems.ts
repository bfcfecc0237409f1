import { z } from "zod";
import { count, ListQuery, listOf, ObjectName } from "./common.ts";

export const Severity = z.enum(["error", "warning"]);
export type Severity = z.infer<typeof Severity>;

export const ProblemKind = z.enum([
  "builder",
  "cluster",
  "edge",
  "unopened-secret",
  "nack",
  "unknown-fleet",
  "certificate",
  "object",
]);
export type ProblemKind = z.infer<typeof ProblemKind>;

export const Problem = z.object({
  kind: ProblemKind,
  severity: Severity,
  subject: z.string().describe("What has the problem, as people write it"),
  message: z.string(),
  cure: z.string().describe("What to do"),
  object: ObjectName.optional(),
  fleet: z.string().optional(),
  cluster: z.string().optional(),
});
export type Problem = z.infer<typeof Problem>;

export const ProblemCounts = z.object({ total: count, errors: count, warnings: count });
export type ProblemCounts = z.infer<typeof ProblemCounts>;

export const ProblemQuery = ListQuery.extend({ severity: Severity.optional(), kind: ProblemKind.optional() });

export const ProblemList = listOf(Problem).extend({ counts: ProblemCounts.describe("Of the whole hub") });
export type ProblemList = z.infer<typeof ProblemList>;
