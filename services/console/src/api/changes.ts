import { z } from "zod";
import { count, ListQuery, listOf, ObjectName, time } from "./common.ts";

export const Hop = z.enum(["source", "watcher", "nats", "builder", "redis", "edge", "proxy"]);
export type Hop = z.infer<typeof Hop>;

export const Bar = z.object({
  hop: Hop,
  edge: z.string().optional().describe("Set for the edge and proxy hops"),
  ack: z.enum(["first", "median", "last"]).optional().describe("Set for the proxy hop"),
  start: z.number().describe("Milliseconds after the watcher saw the change; negative for the source"),
  duration: z.number(),
  uncertainty: z.number().describe("Above 0 where its ends were read from two clocks"),
  estimated: z.literal(true).optional().describe("The source's usual watch delay, not this change's"),
});
export type Bar = z.infer<typeof Bar>;

export const ChangeState = z
  .enum(["delivered", "pending", "refused", "unsent", "unchanged"])
  .describe("Unsent: no proxy is known to have been sent it. Unchanged: the configuration stayed as it was");
export type ChangeState = z.infer<typeof ChangeState>;

export const ChangeFeed = z.enum(["configuration", "endpoints"]);
export type ChangeFeed = z.infer<typeof ChangeFeed>;

/** One change to one object, on its way to one fleet. */
export const Change = z.object({
  object: ObjectName,
  fleet: z.string(),
  deleted: z.boolean(),
  state: ChangeState,
  observedAt: time,
  revision: count.describe("0 if the configuration stayed as it was"),
  traceId: z.string(),
  linkedTraceId: z.string().optional().describe("The trace of a change that it was built together with"),
  traceUrl: z.string().optional().describe("The trace in the tracing back end"),
  total: z.number().optional().describe("From the watcher to the last ACK, once it is delivered"),
  streams: z.object({ sent: count, accepted: count, refused: count }),
  bars: z.array(Bar).describe("Its waterfall: only what has happened"),
});
export type Change = z.infer<typeof Change>;

export const ChangeQuery = ListQuery.extend({
  feed: ChangeFeed.optional().describe("By default, both"),
  fleet: z.string().optional(),
  cluster: z.string().optional(),
  kind: z.string().optional(),
  state: ChangeState.optional(),
});

export const ChangeList = listOf(Change);
export type ChangeList = z.infer<typeof ChangeList>;

export const TraceParams = z.object({
  traceId: z.string().regex(/^[0-9a-f]{32}$/i, "write 32 hexadecimal digits"),
});

export const LatencyQuery = z.object({
  window: z.coerce.number().int().min(10).max(604_800).default(3_600).describe("Seconds back from now"),
  buckets: z.coerce.number().int().min(1).max(240).default(60),
  feed: ChangeFeed.optional().describe("By default, both"),
  fleet: z.string().optional(),
});

export const Percentiles = z.object({ p50: z.number(), p99: z.number(), count });
export type Percentiles = z.infer<typeof Percentiles>;

const HopPercentiles = z
  .partialRecord(z.enum([...Hop.options, "total"]), Percentiles)
  .describe("A hop with no measurement is absent");

export const Latency = z.object({
  from: time,
  to: time,
  bucketMs: z.number(),
  overall: HopPercentiles,
  buckets: z.array(z.object({ at: time, changes: count, hops: HopPercentiles })).describe("Oldest first"),
});
export type Latency = z.infer<typeof Latency>;
