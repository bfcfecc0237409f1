import type { Timeline } from "./reports.ts";

export const HOPS = ["source", "watcher", "nats", "builder", "redis", "edge", "proxy"] as const;

/** One bar of a waterfall. Milliseconds, from the moment at which the watcher saw the change. */
export interface Bar {
  readonly hop: (typeof HOPS)[number];
  /** Set for the hops that each edge has its own of. */
  readonly edge?: string;
  /** Set for the proxy hop. */
  readonly ack?: "first" | "median" | "last";
  readonly start: number;
  readonly duration: number;
  /** Above 0 where the ends were read from two clocks. */
  readonly uncertainty: number;
  /** It is the source's usual watch delay, not a measurement of this change. */
  readonly estimated?: true;
}

/** Only what has happened has a bar. What is left of clock error never makes one run backwards. */
export function barsOf(timeline: Timeline): Bar[] {
  const { observedAt, watchDelay } = timeline;
  const bars: Bar[] =
    watchDelay > 0
      ? [{ hop: "source", start: -watchDelay, duration: watchDelay, uncertainty: 0, estimated: true }]
      : [];
  const add = (
    start: number,
    endsAt: number,
    bar: Pick<Bar, "hop" | "edge" | "ack">,
    uncertainty = 0,
  ): number => {
    const duration = Math.max(0, endsAt - observedAt - start);
    if (endsAt > 0) bars.push(Object.assign(bar, { start, duration, uncertainty }));
    return start + duration;
  };

  const published = add(0, timeline.publishedAt, { hop: "watcher" });
  const received = add(published, timeline.receivedAt, { hop: "nats" }, timeline.watcherClockUncertainty);
  const built = add(received, timeline.builtAt, { hop: "builder" });
  const committed = add(built, timeline.committedAt, { hop: "redis" });
  for (const push of timeline.pushes) {
    const { edge } = push;
    // An edge often hears of a commit before the builder has its reply.
    const start = Math.max(built, Math.min(committed, push.loadedAt - observedAt));
    const pushed = add(
      start,
      push.pushedAt,
      { hop: "edge", edge },
      timeline.builderClockUncertainty + push.clockUncertainty,
    );
    add(pushed, push.firstAckAt, { hop: "proxy", edge, ack: "first" });
    add(pushed, push.medianAckAt, { hop: "proxy", edge, ack: "median" });
    add(pushed, push.lastAckAt, { hop: "proxy", edge, ack: "last" });
  }
  return bars;
}

/** Whether some proxy has accepted the change, and none that it was sent to has yet to. */
export const isDelivered = ({ pushes }: Timeline): boolean =>
  pushes.some(({ accepted }) => accepted > 0) && pushes.every(({ streams, accepted }) => accepted >= streams);

/** Each hop's slowest bar, and the time from the watcher's first sight of the change to the last ACK. */
export function durationsOf(timeline: Timeline): Partial<Record<Bar["hop"] | "total", number>> {
  const durations: ReturnType<typeof durationsOf> = {};
  for (const { hop, start, duration } of barsOf(timeline)) {
    durations[hop] = Math.max(durations[hop] ?? 0, duration);
    if (hop === "proxy" && isDelivered(timeline))
      durations.total = Math.max(durations.total ?? 0, start + duration);
  }
  return durations;
}
