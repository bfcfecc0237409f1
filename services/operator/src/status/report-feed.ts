import type { StatusStream, StatusUpdate } from "@chancery/bus";
import { type Service, type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import { Reports } from "./reports.ts";

/** Follows what the builders say of the cluster's objects, for every job. */
export class ReportFeed implements Service {
  readonly reports = new Reports();
  readonly #log: Logger;
  readonly #starter: Worker;
  readonly #listeners: ((keys: readonly string[]) => void)[] = [];
  #following: Stoppable | undefined;

  constructor(stream: StatusStream, log: Logger) {
    this.#log = log;
    this.#starter = new Worker(() => this.#catchUp(stream), {
      task: "read the statuses",
      log,
      everyMs: 1_000,
    });
    void this.#starter.kick();
  }

  /** Until then, an object with no report may yet have one. */
  get isCaughtUp(): boolean {
    return this.#following !== undefined;
  }

  /** First called on catching up, with every key. Later calls name the object whose report changed. */
  subscribe(listener: (keys: readonly string[]) => void): void {
    this.#listeners.push(listener);
  }

  unreadyBecause(): string | undefined {
    return this.isCaughtUp ? undefined : (this.#starter.failure ?? "the statuses are being read");
  }

  async stop(): Promise<void> {
    await this.#starter.stop();
    await this.#following?.stop();
  }

  /** A follower alone could not tell that it has caught up with an empty stream. */
  async #catchUp(stream: StatusStream): Promise<void> {
    if (this.#following) return;
    await stream.ensure();
    const stored = (await stream.stored()).filter((update) => this.#take(update));
    this.#following = stream.follow((update) => {
      if (this.#take(update)) this.#announce([update]);
    });
    this.#announce(stored);
  }

  #take(update: StatusUpdate): boolean {
    try {
      this.reports.take(update);
      return true;
    } catch (err) {
      this.#log.warn(
        { object: update.key, fleet: update.fleet, err },
        "skipped a status that cannot be read",
      );
      return false;
    }
  }

  #announce(updates: readonly StatusUpdate[]): void {
    const keys = updates.map(({ key }) => key);
    for (const listener of this.#listeners) listener(keys);
  }
}
