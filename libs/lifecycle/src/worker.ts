import { describeError, type Logger } from "@chancery/telemetry";

export interface WorkerOptions {
  /** Completes "cannot …" in the log. */
  readonly task: string;
  readonly log: Logger;
  /** Runs again after this long without a kick, which is also how a failure is retried. */
  readonly everyMs?: number;
}

/**
 * Runs one job at a time, as soon as it is asked. Kicks that arrive during a run are answered by one more run,
 * so work batches itself under load and waits for no timer when idle.
 */
export class Worker {
  readonly #job: () => Promise<void>;
  readonly #options: WorkerOptions;
  #current: Promise<void> | undefined;
  #next: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #soon: NodeJS.Timeout | undefined;
  #stopped = false;
  /** Why the last run failed, if it did. */
  failure: string | undefined;

  constructor(job: () => Promise<void>, options: WorkerOptions) {
    this.#job = job;
    this.#options = options;
  }

  /** Resolves, and never rejects, when a run that began after this call has ended. */
  kick(): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    if (!this.#current) {
      clearTimeout(this.#timer);
      const run = Promise.resolve().then(() => this.#run());
      this.#current = run;
      return run;
    }
    this.#next ??= this.#current.then(() => {
      this.#next = undefined;
      return this.kick();
    });
    return this.#next;
  }

  /** Runs within this long, however often it is asked meanwhile. For work that must not follow every event. */
  kickWithin(milliseconds: number): void {
    if (this.#stopped) return;
    this.#soon ??= setTimeout(() => {
      this.#soon = undefined;
      void this.kick();
    }, milliseconds);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#soon);
    clearTimeout(this.#timer);
    await this.#current;
  }

  async #run(): Promise<void> {
    const { task, log, everyMs } = this.#options;
    try {
      await this.#job();
      if (this.failure) log.info(`can ${task} again`);
      this.failure = undefined;
    } catch (err) {
      // An outage is one line, not one a second.
      const failure = `cannot ${task}: ${describeError(err)}`;
      if (failure !== this.failure && !this.#stopped) log.warn({ err }, `cannot ${task}`);
      this.failure = failure;
    }
    this.#current = undefined;
    if (everyMs !== undefined && !this.#stopped) this.#timer = setTimeout(() => this.kick(), everyMs);
  }
}
