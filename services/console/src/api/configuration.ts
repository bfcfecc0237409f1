import { z } from "zod";
import { count, ListQuery, listOf, ObjectName, time } from "./common.ts";

export const ResourceType = z.enum(["listener", "scopes", "routes", "cluster", "endpoints", "secret"]);
export type ResourceType = z.infer<typeof ResourceType>;

export const ResourceSummary = z.object({
  type: ResourceType,
  name: z.string(),
  version: z.string().describe("<revision>-<hash>"),
  bytes: count,
  origins: z.array(ObjectName).describe("The first few objects that it came from"),
  originCount: count,
});
export type ResourceSummary = z.infer<typeof ResourceSummary>;

export const ResourceListQuery = ListQuery.extend({ type: ResourceType.optional() });

export const ResourceList = listOf(ResourceSummary).extend({
  revision: count,
  counts: z.record(ResourceType, count).describe("Of the whole fleet"),
});
export type ResourceList = z.infer<typeof ResourceList>;

export const ResourceQuery = z.object({ type: ResourceType, name: z.string().max(1_000) });

export const Resource = ResourceSummary.extend({
  origins: z.array(ObjectName).describe("Every object that it came from"),
  dependsOn: z.array(z.string()).describe("<type>/<name> of each resource that it names"),
  content: z.unknown().describe("As Envoy's documentation would show it. Never holds a private key"),
});
export type Resource = z.infer<typeof Resource>;

export const Revision = z.object({
  revision: count,
  previous: count.describe("0 for the fleet's first"),
  committedAt: time,
  traceId: z.string().optional(),
  causes: z.array(ObjectName).describe("The changed objects that led to it, a bounded number"),
  added: count,
  changed: count,
  removed: count,
});
export type Revision = z.infer<typeof Revision>;

export const RevisionList = listOf(Revision);
export type RevisionList = z.infer<typeof RevisionList>;

export const DiffQuery = ListQuery.extend({
  from: z.coerce.number().int().min(0).optional().describe("By default, the revision before `to`"),
  to: z.coerce.number().int().min(1).optional().describe("By default, the latest"),
  limit: z.coerce.number().int().min(0).max(50).default(20),
});

export const ResourceDiff = z.object({
  type: ResourceType,
  name: z.string(),
  change: z.enum(["added", "changed", "removed"]),
  hunks: z.array(
    z.object({
      oldStart: count,
      newStart: count,
      lines: z.array(z.string()).describe("Lines of JSON, each after a space, + or -"),
    }),
  ),
  truncated: z.boolean().describe("The difference is too large to show whole"),
});
export type ResourceDiff = z.infer<typeof ResourceDiff>;

export const Diff = listOf(ResourceDiff).extend({ from: count, to: count });
export type Diff = z.infer<typeof Diff>;
