import { type Stoppable, Worker } from "@chancery/lifecycle";
import { type Reports, SILENT_AFTER_MS, STALE_AFTER_MS } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";

/** Tells whether the hub still hears from a cluster. It asks the store only once someone has wanted to know. */
export class Freshness implements Stoppable {
  readonly #reports: Reports;
  readonly #worker: Worker;
  /** By cluster, when a working builder last heard from its watcher. */
  readonly #heardAt = new Map<string, number>();
  #askedAt: number | undefined;

  constructor(reports: Reports, log: Logger) {
    this.#reports = reports;
    this.#worker = new Worker(() => this.#read(), {
      task: "read the builders' reports",
      log,
      everyMs: 1_000,
    });
  }

  /** How long it has been stale, in milliseconds. Not above 0 if it is not. */
  staleFor(cluster: string): number {
    if (this.#askedAt === undefined) void this.#worker.kick();
    this.#askedAt ??= performance.now();
    // The first answer has a moment to come.
    const heardAt = this.#heardAt.get(cluster) ?? this.#askedAt - STALE_AFTER_MS + 500;
    return performance.now() - heardAt - STALE_AFTER_MS;
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #read(): Promise<void> {
    for (const { notice, ageMs } of await this.#reports.builders.read()) {
      if (ageMs > SILENT_AFTER_MS || notice.trouble) continue;
      for (const { name, complete, watcherSilence } of notice.clusters) {
        const at = performance.now() - ageMs - watcherSilence;
        if (complete) this.#heardAt.set(name, Math.max(at, this.#heardAt.get(name) ?? at));
      }
    }
  }
}
