import type { Bar } from "../data/api.ts";

/** One row of a waterfall: a hop, or the ACKs of one edge's proxies. */
export interface Stage {
  /** The longest of its bars. */
  bar: Bar;
  acks: Bar[];
  /** How unsure the time of its end is: every change of clock on the way adds to that. */
  doubt: number;
}

export const endOf = ({ start, duration }: Bar): number => start + duration;

export const lastEndOf = (bars: readonly Bar[]): number => Math.max(0, ...bars.map(endOf));

/** The hops that all edges share, then each edge's own, slowest edge first. */
export function stagesOf(bars: readonly Bar[]): Stage[] {
  const shared = chained(
    bars.filter(({ edge }) => edge === undefined),
    0,
  );
  const edges = [...new Set(bars.flatMap(({ edge }) => edge ?? []))]
    .map((name) => bars.filter(({ edge }) => edge === name))
    .sort((a, b) => lastEndOf(b) - lastEndOf(a));
  return [...shared, ...edges.flatMap((own) => chained(own, shared.at(-1)?.doubt ?? 0))];
}

function chained(bars: readonly Bar[], doubtBefore: number): Stage[] {
  const acks = bars.filter(({ ack }) => ack);
  let doubt = doubtBefore;
  return [...bars.filter(({ ack }) => !ack), ...acks.slice(-1)].map((bar) => {
    doubt += bar.uncertainty;
    return { bar, acks: bar.ack ? acks : [], doubt };
  });
}

/** How unsure the time from the first stage to the last is. */
export function totalDoubtOf(bars: readonly Bar[]): number {
  const end = lastEndOf(bars);
  return stagesOf(bars).findLast(({ bar }) => endOf(bar) === end)?.doubt ?? 0;
}
