import { type Service, TlsFollower, type TlsLocation, Worker } from "@chancery/lifecycle";
import { createLogger, type Telemetry } from "@chancery/telemetry";
import type { Reload } from "./actions.ts";
import type { ReloadMemory } from "./memory.ts";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30_000;

export interface ReloadAgentOptions {
  readonly location: TlsLocation;
  readonly reload: Reload;
  readonly memory: ReloadMemory;
  readonly telemetry: Telemetry;
}

/** Has a workload reload once for each new, whole set of TLS files. */
export class ReloadAgent implements Service {
  readonly #options: ReloadAgentOptions;
  readonly #follower: TlsFollower;
  readonly #worker: Worker;
  readonly #stopping = new AbortController();
  readonly #count: (labels: { outcome: "done" | "failed" }, by?: number) => void;
  #retryMs = FIRST_RETRY_MS;

  constructor(options: ReloadAgentOptions) {
    const { log, metrics } = options.telemetry;
    this.#options = options;
    this.#worker = new Worker(() => this.#catchUp(), { task: "reload the workload", log });
    this.#follower = TlsFollower.waitFor(options.location, { needs: "workload", log });
    this.#follower.onChange(() => {
      this.#retryMs = FIRST_RETRY_MS;
      void this.#worker.kick();
    });
    this.#count = metrics.counter("reloads_total", "Attempts to have the workload reload", ["outcome"]);
    for (const outcome of ["done", "failed"] as const) this.#count({ outcome }, 0);
    metrics.gauge("reload_pending", "1 while the workload is yet to reload its files, else 0", [], () => [
      [{}, this.#follower.unreadyBecause() || options.memory.holds(this.#follower.current.hash) ? 0 : 1],
    ]);
  }

  /** A failing reload is left out: it would take a pod that still serves out of its Service. */
  unreadyBecause(): string | undefined {
    return this.#follower.unreadyBecause();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#worker.stop(), this.#follower.stop()]);
  }

  async #catchUp(): Promise<void> {
    const { reload, memory, telemetry } = this.#options;
    const { hash, pair } = this.#follower.current;
    if (memory.holds(hash)) return telemetry.log.info({ hash }, "the workload already has these files");
    try {
      await this.#checkOnDisk(hash);
      // An attempt that fails or is cut short may still take effect, so even a return to the old files is a change.
      await memory.forget();
      await reload(this.#stopping.signal);
    } catch (error) {
      this.#count({ outcome: "failed" });
      this.#worker.kickWithin(this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
      throw error;
    }
    await memory.remember(hash);
    this.#count({ outcome: "done" });
    telemetry.log.info({ hash, serial: pair?.certificate.serial }, "told the workload to reload");
  }

  /** The follower keeps the last good files, but the workload reads what is there now, which a retry may find torn. */
  async #checkOnDisk(hash: string): Promise<void> {
    const now = await TlsFollower.open(this.#options.location, {
      needs: "workload",
      log: createLogger("silent"),
    });
    await now.stop();
    if (now.current.hash !== hash) throw new Error("the files have changed again");
  }
}
