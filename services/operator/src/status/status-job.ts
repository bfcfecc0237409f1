import type { StatusStream, StatusUpdate } from "@chancery/bus";
import { type Service, type Stoppable, Worker } from "@chancery/lifecycle";
import { keyOf, type ObjectRef } from "@chancery/model";
import type { SourceWriter } from "@chancery/source";
import type { Logger, Telemetry } from "@chancery/telemetry";
import { EventWriter } from "./event-writer.ts";
import { Reports } from "./reports.ts";
import { StatusWriter } from "./status-writer.ts";

/** Brings what the builders say of each object to that object, as its status and as Events. */
export class StatusJob implements Service {
  readonly #log: Logger;
  readonly #reports = new Reports();
  readonly #statuses: StatusWriter;
  readonly #events: EventWriter;
  readonly #following: Stoppable;
  readonly #emptinessCheck: Worker;
  /** Keys pile up here until both the stream and the source have been read. */
  readonly #unreviewed = new Set<string>();
  #isCaughtUp = false;
  #isListed = false;
  #hasBegun = false;

  constructor(stream: StatusStream, writer: SourceWriter, telemetry: Telemetry) {
    const { log } = telemetry;
    this.#log = log;
    this.#statuses = new StatusWriter(this.#reports, writer.statuses, telemetry);
    this.#events = new EventWriter(this.#reports, writer, telemetry);
    this.#following = stream.follow((update, caughtUp) => this.#receive(update, caughtUp));
    this.#emptinessCheck = new Worker(() => this.#catchUpIfEmpty(stream), {
      task: "read the statuses",
      log,
      everyMs: 1_000,
    });
    void this.#emptinessCheck.kick();
    writer.statuses.start((refs) => this.#observe(refs));
  }

  unreadyBecause(): string | undefined {
    if (!this.#isListed) return "the source has not been listed yet";
    return this.#isCaughtUp ? undefined : (this.#emptinessCheck.failure ?? "the statuses are being read");
  }

  async stop(): Promise<void> {
    const parts = [this.#following, this.#emptinessCheck, this.#statuses, this.#events];
    await Promise.all(parts.map((part) => part.stop()));
  }

  #receive(update: StatusUpdate, caughtUp: boolean): void {
    try {
      this.#reports.take(update);
      this.#unreviewed.add(update.key);
    } catch (err) {
      this.#log.warn(
        { object: update.key, fleet: update.fleet, err },
        "skipped a status that cannot be read",
      );
    }
    this.#isCaughtUp ||= caughtUp;
    this.#reviewOnceInformed();
  }

  /** An empty stream has no last message by which to say that we have caught up. */
  async #catchUpIfEmpty(stream: StatusStream): Promise<void> {
    if (this.#isCaughtUp || this.#reports.size > 0) return;
    await stream.ensure();
    if ((await stream.stored()).length === 0) this.#isCaughtUp = true;
    this.#reviewOnceInformed();
  }

  #observe(refs: readonly ObjectRef[]): void {
    this.#isListed = true;
    // Even with no report, a route may have parents of ours to lose.
    for (const ref of refs) this.#unreviewed.add(keyOf(ref));
    if (refs.some(({ kind }) => kind !== "HTTPRoute")) {
      for (const key of this.#reports.unattributed) this.#unreviewed.add(key);
    }
    this.#reviewOnceInformed();
  }

  #reviewOnceInformed(): void {
    if (!this.#isCaughtUp || !this.#isListed) return;
    for (const key of this.#unreviewed) {
      this.#statuses.review(key);
      this.#events.review(key, this.#hasBegun);
    }
    this.#unreviewed.clear();
    this.#hasBegun = true;
  }
}
