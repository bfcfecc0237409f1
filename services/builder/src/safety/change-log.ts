import {
  clusterKeyOf,
  comparePositions,
  HOLDABLE_KINDS,
  INDIRECT_KINDS,
  ORIGIN,
  type Position,
  type Positions,
  type PublishedRecord,
} from "@chancery/model";
import type { Arrival } from "../cluster.ts";
import type { BuildChanges, BuildGraph } from "../graph.ts";

/** One change to an object that a hold could keep back. */
export interface LoggedChange {
  /** With its cluster. */
  readonly key: string;
  readonly cluster: string;
  readonly before: Omit<PublishedRecord, "ref"> | undefined;
  readonly position: Position;
  /** Those that it belonged to, before or after. Undefined if it was made while no builder ran. */
  readonly fleets: readonly string[] | undefined;
}

/** Far more than arrives between an owner's last commit and another builder's takeover. */
const MAX_KEPT = 50_000;
const KEPT_FOR_MS = 10 * 60_000;

/** The latest changes. Every builder keeps them, since the next owner must judge those that the last one did not commit. */
export class ChangeLog {
  #entries: { readonly change: LoggedChange; readonly at: number }[] = [];
  #dropped = 0;

  /** Counts all changes so far. */
  get end(): number {
    return this.#dropped + this.#entries.length;
  }

  add(changes: readonly LoggedChange[]): void {
    if (changes.length === 0) return;
    const at = performance.now();
    const fresh = this.#entries.findIndex((entry) => at - entry.at < KEPT_FOR_MS);
    const stale = Math.max(fresh < 0 ? this.#entries.length : fresh, this.#entries.length - MAX_KEPT);
    if (stale > 0) this.#entries = this.#entries.slice(stale);
    this.#dropped += stale;
    for (const change of changes) this.#entries.push({ change, at });
  }

  /** Those of these clusters from a count on, and beyond these positions if any are given. */
  since(count: number, clusters: readonly string[], beyond?: Positions): LoggedChange[] {
    return this.#entries
      .slice(Math.max(0, count - this.#dropped))
      .map(({ change }) => change)
      .filter(({ cluster }) => clusters.includes(cluster))
      .filter(
        ({ cluster, position }) => !beyond || comparePositions(position, beyond[cluster] ?? ORIGIN) > 0,
      );
  }
}

/** Builds these arrivals, and logs the changes among them. */
export function applyLogged(
  graph: BuildGraph,
  arrivals: readonly Arrival[],
  log: ChangeLog,
  positionOf: (cluster: string) => Position,
): BuildChanges {
  const holdable = arrivals
    .filter(({ ref, listed }) => !listed && HOLDABLE_KINDS.includes(ref.kind))
    .map(({ cluster, ref, update }) => {
      const key = clusterKeyOf({ cluster, ...ref });
      const position = update?.position ?? positionOf(cluster);
      return {
        kind: ref.kind,
        key,
        cluster,
        position,
        before: graph.record(key),
        fleets: graph.fleetsOf(key),
      };
    });
  const built = graph.apply(arrivals);
  const touched = () => [
    ...built.fleets.map(({ name }) => name),
    ...new Set(built.resources.map(({ fleet }) => fleet)),
  ];
  log.add(
    holdable
      .filter(({ key, before }) => graph.record(key) !== before)
      .map(({ kind, fleets, ...change }) => ({
        ...change,
        fleets: INDIRECT_KINDS.includes(kind) ? touched() : [...fleets, ...graph.fleetsOf(change.key)],
      })),
  );
  return built;
}
