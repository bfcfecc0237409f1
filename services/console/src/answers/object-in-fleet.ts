import {
  type FleetReport,
  type Posted,
  type ProxyRow,
  type ProxyRows,
  type Reach,
  type Uptake,
  uptakeOf,
} from "@chancery/store";
import type { Laggard, ObjectInFleet } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";
import { changeOf, withLatestPushes } from "../views/changes.ts";
import { mergeNacks, speakingEdges, worstFirst } from "../views/proxies.ts";

const MAX_NAMED = 50;

/** No proxy has this, so each counts as pending, starting or unknown. */
const NOT_COMMITTED: Reach = { hash: "", revision: Number.POSITIVE_INFINITY, resources: [] };

const someLack = ({ refused, pending, starting, unknown }: Uptake): boolean =>
  refused + pending + starting + unknown > 0;

/** `reach` is left out until the object's content is committed to the fleet. */
export async function objectInFleet(
  hub: Hub,
  fleet: string,
  reach: Reach | undefined,
): Promise<ObjectInFleet> {
  const { reports } = hub.store;
  const progress = await reports.progress(fleet).read();
  const uptake = uptakeOf(reach ?? NOT_COMMITTED, progress);
  return {
    fleet,
    committed: reach !== undefined,
    revision: reach?.revision,
    resources: reach?.resources.slice(0, MAX_NAMED) ?? [],
    uptake: { ...uptake, nacks: mergeNacks(uptake.nacks) },
    change: reach?.timeline && changeOf(withLatestPushes(reach.timeline, progress), hub.traceUrl),
    laggards:
      reach && someLack(uptake) ? laggardsOf(reach, await reports.proxies(fleet).read(), progress) : [],
  };
}

function laggardsOf(
  reach: Reach,
  boards: readonly Posted<ProxyRows>[],
  progress: readonly Posted<FleetReport>[],
): Laggard[] {
  const speaking = speakingEdges(progress);

  function lagOf(edge: string, { node, answered, nacks }: ProxyRow): Laggard | [] {
    if (!speaking.has(edge)) return { node, edge, state: "unknown" };
    if (answered >= reach.revision) {
      const nack = nacks.find(({ resource }) => reach.resources.includes(resource));
      return nack ? { node, edge, state: "refusing", message: nack.message } : [];
    }
    return { node, edge, state: answered === 0 ? "starting" : "behind" };
  }

  // Rows are older than counts. Those of an edge whose counts show no one lacking it would name the innocent.
  const lags = (edge: string) =>
    someLack(
      uptakeOf(
        reach,
        progress.filter(({ notice }) => notice.edge === edge),
      ),
    );
  return boards
    .filter(({ notice }) => lags(notice.edge))
    .flatMap(({ notice: { edge, rows } }) => rows.flatMap((row) => lagOf(edge, row)))
    .sort(worstFirst)
    .slice(0, MAX_NAMED);
}
