import { type Nack, NOTICE_LIFETIME_MS, type ProxyRow, type Store } from "@chancery/store";
import {
  BUILDERS,
  CLUSTERS,
  EDGES,
  FLEETS,
  type FleetPlan,
  type HubSize,
  hexOf,
  proxiesOnEdge,
  TROUBLE,
} from "./hub-plan.ts";
import { versionsAt } from "./hub-resources.ts";

const HOUR_MS = 3_600_000;
const IN_STEP = { offset: 0, uncertainty: 0.2 };

export interface Moments {
  readonly now: number;
  readonly previous: number;
  readonly head: number;
}

/** On the first edge, three proxies of one fleet lag, and two of another refuse a listener. */
function rowsOf(fleet: FleetPlan, size: HubSize, edge: number, { now, previous, head }: Moments): ProxyRow[] {
  const versions = new Map([previous, head].map((revision) => [revision, versionsAt(revision)]));
  return Array.from({ length: proxiesOnEdge(fleet, size, edge) }, (_, at) => {
    const node = `envoy-${fleet.cluster}-${hexOf(`${fleet.name} ${edge} ${at}`, 8)}`;
    const lags = fleet.name === TROUBLE.laggingFleet && edge === 0 && at < 3;
    const refuses = fleet.name === TROUBLE.refusingFleet && edge === 0 && at < 2;
    const nack: Nack = {
      resource: "listener/port-443",
      hash: "refused",
      message: TROUBLE.nack,
      proxies: 1,
      node,
    };
    const accepted = lags || refuses ? previous : head;
    return {
      node,
      peer: `10.${20 + edge}.${at >> 8}.${at & 255}:${40_000 + at}`,
      connectedAt: now - (1 + (at % 70)) * HOUR_MS,
      protocol: at % 10 === 9 ? "sotw" : "delta",
      streams: 1,
      held: false,
      accepted,
      answered: lags ? previous : head,
      versions: versions.get(accepted) ?? {},
      nacks: refuses ? [nack] : [],
    };
  });
}

/** Writes the proxies' rows once, and gives a function that posts everything that must be renewed. */
export async function prepareNotices(
  { reports }: Store,
  size: HubSize,
  moments: Moments,
): Promise<() => Promise<unknown>> {
  const { now, head } = moments;
  const posts: (() => Promise<void>)[] = [];
  const process = { startedAt: now - 72 * HOUR_MS, clock: IN_STEP };

  for (const [at, edge] of EDGES.entries()) {
    let streams = 0;
    for (const fleet of FLEETS) {
      const rows = rowsOf(fleet, size, at, moments);
      streams += rows.length;
      await reports.proxies(fleet.name).post(edge, { edge, rows }, 24 * HOUR_MS);

      const progress = new Map<string, { accepted: number; answered: number; proxies: number }>();
      for (const { accepted, answered } of rows) {
        const key = `${accepted} ${answered}`;
        progress.set(key, { accepted, answered, proxies: 1 + (progress.get(key)?.proxies ?? 0) });
      }
      const refusals = rows.flatMap((row) => row.nacks);
      const nacks = refusals.slice(0, 1).map((nack) => ({ ...nack, proxies: refusals.length }));
      const report = {
        edge,
        revision: head,
        progress: [...progress.values()],
        nacks,
        nacksOmitted: false,
        pushes: [],
      };
      posts.push(() => reports.progress(fleet.name).post(edge, report, NOTICE_LIFETIME_MS.edge));
    }
    const summary = {
      ...process,
      id: edge,
      address: `10.0.3.${11 + at}:18000`,
      streams,
      unknownFleets: [],
      unopened: [],
    };
    posts.push(() => reports.edges.post(edge, summary, NOTICE_LIFETIME_MS.edge));
  }

  const clusters = CLUSTERS.map((name, at) => ({
    name,
    complete: true,
    objects: FLEETS.reduce(
      (sum, { cluster, share }) => sum + (cluster === name ? Math.round(4 * share * size.certificates) : 0),
      3,
    ),
    watcherSilence: name === TROUBLE.staleCluster ? 312_000 : 400 + 150 * at,
    sourceSilence: 900,
    watchDelay: 4.2 + 1.3 * at,
    clock: { offset: at === 2 ? -38 : 0, uncertainty: 0.6 + at },
    backlog: 0,
    unreadableFiles: [],
    absentKinds: [],
    unreadableKinds: [],
    operator: "connected",
  }));
  for (const [at, id] of BUILDERS.entries()) {
    const report = {
      ...process,
      id,
      ownedFleets: at === 0 ? FLEETS.map(({ name }) => name) : [],
      clusters,
      trouble: "",
    };
    posts.push(() => reports.builders.post(id, report, NOTICE_LIFETIME_MS.builder));
  }
  return () => Promise.all(posts.map((post) => post()));
}
