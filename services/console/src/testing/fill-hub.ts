import type { Stoppable } from "@chancery/lifecycle";
import type { Store, Timeline } from "@chancery/store";
import { prepareNotices } from "./hub-notices.ts";
import { timelineOf, writeObjects } from "./hub-objects.ts";
import { chance, FLEETS, type HubSize, hostsOf, LARGE } from "./hub-plan.ts";
import { commitFleet } from "./hub-resources.ts";

export { FLEETS, LARGE, SMALL, TROUBLE } from "./hub-plan.ts";

const MINUTE_MS = 60_000;

export interface FilledHub extends Stoppable {
  /** Every fleet's, oldest first. */
  readonly revisions: readonly number[];
}

export function recordChange({ reports }: Store, row: Timeline): Promise<void> {
  const feed = reports.changes(row.object.includes("/EndpointSlice/") ? "endpoints" : "configuration");
  return feed.put([{ id: `${row.fleet} ${row.object} ${row.observedAt}`, at: row.observedAt, row }]);
}

/**
 * Fills a store with four clusters, five fleets, an hour of changes and a few problems. Its builders and edges
 * keep reporting until it is stopped.
 */
export async function fillHub(store: Store, size: HubSize = LARGE): Promise<FilledHub> {
  const now = Math.floor(await store.reports.time());
  const [first, previous, head] = [now - 600 * MINUTE_MS, now - 9 * MINUTE_MS, now - MINUTE_MS / 3];
  const revisions = [first, now - 50 * MINUTE_MS, previous, head];

  for (const fleet of FLEETS) {
    const hosts = hostsOf(fleet, size);
    await commitFleet(store, fleet, hosts, revisions);
    await writeObjects(store, hosts, { now, first, head, size });
  }

  const hosts = FLEETS.flatMap((fleet) => hostsOf(fleet, size));
  for (let at = 0; at < size.changes; at++) {
    const host = hosts[Math.floor(chance(`host ${at}`) * hosts.length)];
    const kind = ["HTTPRoute", "EndpointSlice", "Secret", "EndpointSlice"][at % 4] ?? "";
    const observedAt = head - ((at + chance(`time ${at}`)) * 59 * MINUTE_MS) / size.changes;
    if (host) await recordChange(store, timelineOf(kind, host, observedAt, size));
  }

  const post = await prepareNotices(store, size, { now, previous, head });
  await post();
  const timer = setInterval(() => post().catch(() => {}), 1_000).unref();
  return { revisions, stop: async () => clearInterval(timer) };
}
