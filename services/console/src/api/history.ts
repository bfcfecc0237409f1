import { HOLD_REASONS } from "@chancery/model";
import { z } from "zod";
import { count, ListQuery, listOf, ObjectName, time } from "./common.ts";
import { ResourceDiff } from "./configuration.ts";

export const Step = z.object({
  revision: count.describe("The one that it led to. For an order, the one at which it was given"),
  at: time,
  action: z
    .string()
    .describe("start, change, promote, abort, hold or restore; or an order: freeze, rollback or release"),
  by: z
    .string()
    .describe("The cluster in which objects changed, the builder, or the name that came with an order"),
  note: z.string(),
  objects: z.array(ObjectName).describe("The first few that are served differently since"),
  objectCount: count,
});
export type Step = z.infer<typeof Step>;

export const History = listOf(Step);
export type History = z.infer<typeof History>;

const revision = z.coerce.number().int().min(1);

export const HistoryDiffQuery = ListQuery.extend({
  from: revision.optional().describe("By default, just before the last change up to `to`"),
  to: revision.optional().describe("By default, the latest"),
});

export const ObjectDiff = ResourceDiff.omit({ type: true, name: true }).extend({ object: ObjectName });
export type ObjectDiff = z.infer<typeof ObjectDiff>;

export const HistoryDiff = listOf(ObjectDiff).extend({ from: count, to: count });
export type HistoryDiff = z.infer<typeof HistoryDiff>;

export const HeldObject = z.object({
  object: ObjectName,
  reason: z.enum(HOLD_REASONS),
  why: z.string(),
});
export type HeldObject = z.infer<typeof HeldObject>;

export const Holds = listOf(HeldObject).extend({
  frozen: z
    .object({ by: z.string(), note: z.string(), revision: count.optional().describe("Of a rollback") })
    .optional(),
  rollout: z
    .object({
      objects: count,
      bakingSince: time.optional(),
      waitsFor: z.string().optional().describe("What keeps it from going on, beside its bake time"),
    })
    .optional()
    .describe("What the canaries serve and the others do not"),
  renderingFault: z.string().optional().describe("Why what a new release renders was rolled back"),
});
export type Holds = z.infer<typeof Holds>;
