import {
  barsOf,
  durationsOf,
  type FleetReport,
  isDelivered,
  type Posted,
  type Timeline,
} from "@chancery/store";
import type { Change, ChangeState } from "../api/index.ts";
import { objectNamed } from "./names.ts";

export function changeStateOf(timeline: Timeline): ChangeState {
  const { revision, pushes } = timeline;
  if (revision === 0) return "unchanged";
  if (pushes.some(({ refused }) => refused > 0)) return "refused";
  if (isDelivered(timeline)) return "delivered";
  return pushes.some(({ streams }) => streams > 0) ? "pending" : "unsent";
}

export function changeOf(timeline: Timeline, traceUrl: string | undefined): Change {
  const { object, fleet, deleted, observedAt, revision, traceId, linkedTraceId, pushes } = timeline;
  const sumOf = (field: "streams" | "accepted" | "refused") =>
    pushes.reduce((sum, push) => sum + push[field], 0);
  return {
    object: objectNamed(object),
    fleet,
    deleted,
    state: changeStateOf(timeline),
    observedAt,
    revision,
    traceId,
    linkedTraceId: linkedTraceId || undefined,
    traceUrl: traceId ? traceUrl?.replaceAll("{traceId}", encodeURIComponent(traceId)) : undefined,
    total: durationsOf(timeline).total,
    streams: { sent: sumOf("streams"), accepted: sumOf("accepted"), refused: sumOf("refused") },
    bars: barsOf(timeline),
  };
}

/** The builder copies the edges' part into a timeline a moment after they report it. This does not wait for that. */
export function withLatestPushes(timeline: Timeline, progress: readonly Posted<FleetReport>[]): Timeline {
  const latest = progress
    .flatMap(({ notice }) => notice.pushes)
    .filter(({ revision }) => revision === timeline.revision);
  const byEdge = new Map([...timeline.pushes, ...latest].map((push) => [push.edge, push]));
  return { ...timeline, pushes: [...byEdge.values()] };
}
