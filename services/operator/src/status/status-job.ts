import type { Service } from "@chancery/lifecycle";
import { isRouteKind, keyOf, type ObjectRef } from "@chancery/model";
import type { JobContext } from "../job.ts";
import { EventWriter } from "./event-writer.ts";
import type { ReportFeed } from "./report-feed.ts";
import { type Standings, StatusWriter } from "./status-writer.ts";

/** Brings what the builders say of each object to that object, as its status and as Events. */
export class StatusJob implements Service {
  readonly #feed: ReportFeed;
  readonly #statuses: StatusWriter;
  readonly #events: EventWriter;
  /** Keys pile up here until both the stream and the source have been read. */
  readonly #unreviewed = new Set<string>();
  #isListed = false;
  #hasBegun = false;

  constructor({ feed, source, writer, telemetry }: JobContext, standings?: Standings) {
    this.#feed = feed;
    this.#statuses = new StatusWriter(feed.reports, writer.statuses, telemetry, standings);
    this.#events = new EventWriter(feed.reports, writer, telemetry);
    feed.subscribe((keys) => this.#review(keys));
    source.subscribe((refs) => this.#observe(refs));
    standings?.subscribe((gateways) => this.#review(gateways));
  }

  unreadyBecause(): string | undefined {
    return this.#isListed ? undefined : "the source has not been listed yet";
  }

  async stop(): Promise<void> {
    await Promise.all([this.#statuses.stop(), this.#events.stop()]);
  }

  #observe(refs: readonly ObjectRef[]): void {
    this.#isListed = true;
    const mayAttribute = refs.some(({ kind }) => !isRouteKind(kind));
    // Even with no report, a route may have parents of ours to lose.
    this.#review([...refs.map(keyOf), ...(mayAttribute ? this.#feed.reports.unattributed : [])]);
  }

  #review(keys: readonly string[]): void {
    for (const key of keys) this.#unreviewed.add(key);
    if (!this.#feed.isCaughtUp || !this.#isListed) return;
    for (const key of this.#unreviewed) {
      this.#statuses.review(key);
      this.#events.review(key, this.#hasBegun);
    }
    this.#unreviewed.clear();
    this.#hasBegun = true;
  }
}
