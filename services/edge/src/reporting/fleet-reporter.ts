import { Worker } from "@chancery/lifecycle";
import { type HubClock, NOTICE_LIFETIME_MS, type Push, type Reports } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import type { Deliveries, Delivery } from "../deliveries.ts";
import type { Feed } from "../feed.ts";
import type { Member } from "../fleet.ts";
import { proxiesAmong, rowOf, tally } from "./proxies.ts";

export interface ReporterParts {
  readonly fleet: string;
  readonly edge: string;
  readonly reports: Reports;
  readonly clock: HubClock;
  readonly log: Logger;
  readonly feed: Feed;
  readonly members: ReadonlySet<Member>;
  readonly deliveries: Deliveries<Member>;
}

const RENEW = { countsMs: 2_000, rowsMs: 4_000 };

/** Tells the hub about one fleet's proxies: counts often, rows less often, and never one write per ACK. */
export class FleetReporter {
  readonly #parts: ReporterParts;
  readonly #counts: Worker;
  readonly #rows: Worker;

  constructor(parts: ReporterParts) {
    const { log } = parts;
    this.#parts = parts;
    this.#counts = new Worker(() => this.#postCounts(), {
      task: "report on proxies",
      log,
      everyMs: RENEW.countsMs,
    });
    this.#rows = new Worker(() => this.#postRows(), { task: "list proxies", log, everyMs: RENEW.rowsMs });
  }

  /** Something has changed. Each report walks every stream and delivery, so a large or busy fleet reports less often. */
  soon(): void {
    const { members, deliveries } = this.#parts;
    this.#counts.kickWithin(50 + members.size / 10 + deliveries.size);
    this.#rows.kickWithin(100 + members.size / 3 + 4 * deliveries.size);
  }

  /** Its proxies have left, which is not the same as this edge falling silent. */
  async stop(): Promise<void> {
    const { fleet, edge, reports } = this.#parts;
    await Promise.all([this.#counts.stop(), this.#rows.stop()]);
    await Promise.allSettled([reports.progress(fleet).withdraw(edge), reports.proxies(fleet).withdraw(edge)]);
  }

  async #postCounts(): Promise<void> {
    const { fleet, edge, reports, feed, members, deliveries } = this.#parts;
    const { revision } = feed.snapshot;
    if (revision === 0) return;
    // A removal that needed no response has had no reply either.
    for (const member of members) deliveries.answered(member, member.session.answeredRevision);
    const counts = tally(proxiesAmong(members, feed), feed.withheld);
    const ofCanaries = proxiesAmong(
      [...members].filter(({ isCanary }) => isCanary),
      feed,
      feed.canarySnapshot,
    );
    const canaries = ofCanaries.length > 0 ? tally(ofCanaries, []) : undefined;
    await deliveries.report((records) =>
      reports
        .progress(fleet)
        .post(
          edge,
          { edge, revision, ...counts, canaries, pushes: this.#pushesOf(records) },
          NOTICE_LIFETIME_MS.edge,
        ),
    );
  }

  async #postRows(): Promise<void> {
    const { fleet, edge, reports, clock, feed, members } = this.#parts;
    if (feed.snapshot.revision === 0) return;
    const rows = proxiesAmong(members, feed).map((proxy) => rowOf(proxy, (time) => clock.toHub(time)));
    await reports.proxies(fleet).post(edge, { edge, rows }, NOTICE_LIFETIME_MS.edge);
  }

  #pushesOf(records: readonly Delivery[]): Push[] {
    const { edge, clock } = this.#parts;
    return records.map((record) => ({
      ...record,
      edge,
      clockUncertainty: clock.current.uncertainty,
      loadedAt: clock.toHub(record.loadedAt),
      pushedAt: clock.toHub(record.pushedAt),
      firstAckAt: clock.toHub(record.firstAckAt),
      medianAckAt: clock.toHub(record.medianAckAt),
      lastAckAt: clock.toHub(record.lastAckAt),
    }));
  }
}
