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
  readonly #starter: Worker;
  /** Keys pile up here until both the stream and the source have been read. */
  readonly #unreviewed = new Set<string>();
  /** Set once caught up. */
  #following: Stoppable | undefined;
  #isListed = false;
  #hasBegun = false;

  constructor(stream: StatusStream, writer: SourceWriter, telemetry: Telemetry) {
    const { log } = telemetry;
    this.#log = log;
    this.#statuses = new StatusWriter(this.#reports, writer.statuses, telemetry);
    this.#events = new EventWriter(this.#reports, writer, telemetry);
    this.#starter = new Worker(() => this.#catchUp(stream), {
      task: "read the statuses",
      log,
      everyMs: 1_000,
    });
    void this.#starter.kick();
    writer.statuses.start((refs) => this.#observe(refs));
  }

  unreadyBecause(): string | undefined {
    if (!this.#isListed) return "the source has not been listed yet";
    return this.#following ? undefined : (this.#starter.failure ?? "the statuses are being read");
  }

  async stop(): Promise<void> {
    await Promise.all([this.#starter, this.#statuses, this.#events].map((part) => part.stop()));
    await this.#following?.stop();
  }

  /** A follower alone could not tell that it has caught up with an empty stream. */
  async #catchUp(stream: StatusStream): Promise<void> {
    if (this.#following) return;
    await stream.ensure();
    for (const update of await stream.stored()) this.#receive(update);
    this.#following = stream.follow((update) => this.#receive(update));
    this.#reviewOnceInformed();
  }

  #receive(update: StatusUpdate): void {
    try {
      this.#reports.take(update);
      this.#unreviewed.add(update.key);
    } catch (err) {
      this.#log.warn(
        { object: update.key, fleet: update.fleet, err },
        "skipped a status that cannot be read",
      );
    }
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
    if (!this.#following || !this.#isListed) return;
    for (const key of this.#unreviewed) {
      this.#statuses.review(key);
      this.#events.review(key, this.#hasBegun);
    }
    this.#unreviewed.clear();
    this.#hasBegun = true;
  }
}
