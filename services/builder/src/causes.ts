import type { Cause } from "@chancery/store";
import type { Tracer } from "@chancery/telemetry";
import type { Arrival } from "./cluster.ts";

const MAX_TRACED = 64;

/** Most of a first listing was built long ago. Only its newest change may not have been. */
export function causesIn(arrivals: readonly Arrival[]): Cause[] {
  const updates = arrivals.flatMap(({ cluster, update, listed }) =>
    update ? { cluster, update, listed } : [],
  );
  const newest = updates.reduce((latest, { update }) => Math.max(latest, update.observedAt), 0);
  return updates
    .filter(({ update, listed }) => !listed || update.observedAt === newest)
    .map(({ cluster, update: { key, hash, traceparent } }) => ({
      object: `${cluster}/${key}`,
      hash,
      traceparent,
    }));
}

/**
 * Gives each trace in a batch its `build` span, and links them: the first to all others, and those to the first.
 * The causes come back with those spans as their context.
 */
export function traceBuild(tracer: Tracer, causes: readonly Cause[], start: number): Cause[] {
  const traces = [...new Set(causes.map(({ traceparent }) => traceparent))].slice(0, MAX_TRACED);
  const attributes = { "chancery.changes": causes.length };
  const spans = new Map(
    traces.map((parent, index) => {
      const span = tracer.span("build", {
        parent,
        start,
        attributes,
        links: index === 0 ? traces.slice(1) : traces.slice(0, 1),
      });
      span.end();
      return [parent, span.traceparent];
    }),
  );
  return causes.map((cause) => ({
    ...cause,
    traceparent: spans.get(cause.traceparent) ?? cause.traceparent,
  }));
}

/**
 * The causes of one fleet's commit. Those that its changed resources came from go first, since the first carries
 * the trace on. The rest of its clusters' may have acted without being an origin, as a grant does.
 */
export function causesFor(
  causes: readonly Cause[],
  clusters: readonly string[],
  origins: Iterable<readonly string[]>,
): Cause[] {
  const candidates = causes.filter(({ object }) =>
    clusters.some((cluster) => object.startsWith(`${cluster}/`)),
  );
  if (candidates.length < 2) return candidates;
  const touched = new Set([...origins].flat());
  return candidates.toSorted((a, b) => Number(touched.has(b.object)) - Number(touched.has(a.object)));
}
