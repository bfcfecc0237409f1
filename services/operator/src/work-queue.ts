import { describeError, type Logger } from "@chancery/telemetry";

export interface WorkQueueOptions {
  /** Completes "cannot …" in the log. */
  readonly task: string;
  readonly log: Logger;
  /** In each lane. */
  readonly concurrency: number;
  /** Keys that hang hold up only their own lane. By default there is one. */
  laneOf?(key: string): string;
}

/** "again" asks for another try, and is no failure to speak of. */
type Job = (key: string) => Promise<"done" | "again">;

const MIN_BACKOFF_MS = 100;
const MAX_BACKOFF_MS = 30_000;

interface Setback {
  readonly count: number;
  readonly failure: string | undefined;
  readonly retry: NodeJS.Timeout;
}

interface Lane {
  readonly waiting: Set<string>;
  running: number;
}

/**
 * Works on keys in their order of arrival, on each in one place at a time. A key waits once however often it is
 * added, and keeps its turn, so none starves. One that fails waits aside, and holds up no other.
 */
export class WorkQueue {
  readonly #job: Job;
  readonly #options: WorkQueueOptions;
  readonly #lanes = new Map<string, Lane>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #setbacks = new Map<string, Setback>();
  #stopped = false;

  constructor(job: Job, options: WorkQueueOptions) {
    this.#job = job;
    this.#options = options;
  }

  /** How many keys are waiting, under way, or to be tried again. */
  get size(): number {
    const waiting = [...this.#lanes.values()].flatMap((lane) => [...lane.waiting]);
    return new Set([...waiting, ...this.#running.keys(), ...this.#setbacks.keys()]).size;
  }

  add(key: string): void {
    const name = this.#options.laneOf?.(key) ?? "";
    const lane = this.#lanes.get(name) ?? { waiting: new Set<string>(), running: 0 };
    this.#lanes.set(name, lane);
    for (const other of this.#lanes.values()) if (other !== lane) other.waiting.delete(key);
    lane.waiting.add(key);
    this.#dispatch();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running.values());
    for (const { retry } of this.#setbacks.values()) clearTimeout(retry);
  }

  #dispatch(): void {
    for (const [name, lane] of this.#lanes) {
      if (lane.waiting.size + lane.running === 0) this.#lanes.delete(name);
      else this.#fill(lane);
    }
  }

  #fill(lane: Lane): void {
    for (const key of lane.waiting) {
      if (this.#stopped || lane.running >= this.#options.concurrency) return;
      if (this.#running.has(key)) continue;
      lane.waiting.delete(key);
      lane.running++;
      this.#running.set(
        key,
        Promise.resolve().then(() => this.#run(key, lane)),
      );
    }
  }

  async #run(key: string, lane: Lane): Promise<void> {
    const { task, log } = this.#options;
    const last = this.#setbacks.get(key);
    clearTimeout(last?.retry);
    try {
      if ((await this.#job(key)) === "again") this.#retry(key, last, undefined);
      else this.#setbacks.delete(key);
    } catch (err) {
      const failure = describeError(err);
      if (failure !== last?.failure && !this.#stopped) log.warn({ object: key, err }, `cannot ${task}`);
      this.#retry(key, last, failure);
    }
    this.#running.delete(key);
    lane.running--;
    this.#dispatch();
  }

  #retry(key: string, last: Setback | undefined, failure: string | undefined): void {
    const count = last?.count ?? 0;
    const delay = Math.min(MIN_BACKOFF_MS * 2 ** count, MAX_BACKOFF_MS) * (0.5 + Math.random() / 2);
    this.#setbacks.set(key, { count: count + 1, failure, retry: setTimeout(() => this.add(key), delay) });
  }
}
