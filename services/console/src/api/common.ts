// Times are milliseconds since 1970 on the hub's clock, and durations are milliseconds.
import { z } from "zod";

export const count = z.int().min(0);

export const time = z.number().describe("Milliseconds since 1970, on the hub's clock");

export const ListQuery = z.object({
  q: z.string().max(500).default("").describe("Words that must all occur, in any case"),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(0).max(1_000).default(50),
});
export type ListQuery = z.infer<typeof ListQuery>;

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ total: count.describe("How many match, on all pages"), items: z.array(item) });

export interface List<Item> {
  total: number;
  items: Item[];
}

export const ObjectName = z.object({
  cluster: z.string(),
  kind: z.string(),
  namespace: z.string().describe("Empty for a cluster-scoped object"),
  name: z.string(),
});
export type ObjectName = z.infer<typeof ObjectName>;

export const Clock = z.object({
  offset: z.number().describe("Add this to the host's time to get the hub's"),
  uncertainty: z.number(),
});
export type Clock = z.infer<typeof Clock>;

export const Nack = z.object({
  resource: z.string().describe("<type>/<name>"),
  message: z.string().describe("Envoy's words"),
  proxies: count,
  node: z.string().describe("One proxy that refused it"),
});
export type Nack = z.infer<typeof Nack>;

export const Failure = z.object({
  error: z.string().describe("One sentence"),
  clusters: z
    .array(z.string())
    .optional()
    .describe("With 409: the clusters that hold an object of this name"),
});
export type Failure = z.infer<typeof Failure>;
