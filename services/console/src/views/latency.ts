import { durationsOf, HOPS, type Timeline } from "@chancery/store";
import type { Latency } from "../api/index.ts";

type Durations = ReturnType<typeof durationsOf>;

/** By nearest rank, so that every figure is one that was measured. */
const percentile = (sorted: readonly number[], share: number): number =>
  sorted[Math.ceil(share * sorted.length) - 1] ?? 0;

function percentilesOf(changes: readonly Durations[]): Latency["overall"] {
  const hops: Latency["overall"] = {};
  for (const hop of [...HOPS, "total"] as const) {
    const sorted = changes.flatMap((change) => change[hop] ?? []).sort((a, b) => a - b);
    if (sorted.length === 0) continue;
    hops[hop] = { p50: percentile(sorted, 0.5), p99: percentile(sorted, 0.99), count: sorted.length };
  }
  return hops;
}

/** Buckets begin at multiples of their width, so that a chart does not shimmer as time passes. */
export function latencyOf(
  timelines: readonly Timeline[],
  now: number,
  windowMs: number,
  count: number,
): Latency {
  const bucketMs = Math.ceil(windowMs / count);
  const to = (Math.floor(now / bucketMs) + 1) * bucketMs;
  const from = to - count * bucketMs;
  const buckets = Array.from({ length: count }, (): Durations[] => []);
  for (const timeline of timelines.filter(({ listed }) => !listed)) {
    const at = Math.min(count - 1, Math.floor((timeline.observedAt - from) / bucketMs));
    buckets[at]?.push(durationsOf(timeline));
  }
  return {
    from,
    to,
    bucketMs,
    overall: percentilesOf(buckets.flat()),
    buckets: buckets.map((changes, at) => ({
      at: from + at * bucketMs,
      changes: changes.length,
      hops: percentilesOf(changes),
    })),
  };
}
