import { type Stoppable, Worker } from "@chancery/lifecycle";
import { type EdgeSummary, type HubClock, NOTICE_LIFETIME_MS, type Reports } from "@chancery/store";
import { type Logger, now } from "@chancery/telemetry";
import type { Fleet } from "../fleet.ts";

export interface PresenceParts {
  readonly id: string;
  readonly address: string;
  readonly reports: Reports;
  readonly clock: HubClock;
  readonly log: Logger;
  readonly fleets: ReadonlyMap<string, Fleet>;
  readonly streams: ReadonlySet<unknown>;
  readonly authorities: () => Pick<EdgeSummary, "authority" | "issuers"> | undefined;
}

const MAX_LISTED = 20;

/** Tells the hub that this edge is alive, and what it cannot serve. */
export function announceEdge({
  id,
  address,
  reports,
  clock,
  log,
  fleets,
  streams,
  authorities,
}: PresenceParts): Stoppable {
  const startedAt = now();

  async function announce(): Promise<void> {
    await clock.sample();
    const unknown = [...fleets].filter(
      ([, { snapshot, members }]) => snapshot.revision === 0 && members.size > 0,
    );
    const unopened = [...fleets].flatMap(([name, { feed }]) =>
      Array.from(feed.opener.unopened.keys(), (key) => `${name} ${key}`),
    );
    const summary = {
      id,
      address,
      startedAt: clock.toHub(startedAt),
      clock: clock.current,
      streams: streams.size,
      unknownFleets: unknown.slice(0, MAX_LISTED).map(([name]) => name),
      unopened: unopened.slice(0, MAX_LISTED),
      issuers: [],
      ...authorities(),
    };
    await reports.edges.post(id, summary, NOTICE_LIFETIME_MS.edge);
  }

  const worker = new Worker(announce, { task: "report on this edge", log, everyMs: 1_000 });
  void worker.kick();
  return {
    async stop() {
      await worker.stop();
      // If this fails, the notice expires.
      await reports.edges.withdraw(id).catch(() => {});
    },
  };
}
