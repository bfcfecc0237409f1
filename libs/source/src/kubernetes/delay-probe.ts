import { randomUUID } from "node:crypto";
import { APPLY_PATCH, hasStatus, parseJson } from "./api-client.ts";
import { type WatchEvent, WatchExpired } from "./collection.ts";
import type { Connection } from "./connection.ts";
import { LEASES, pathOf } from "./paths.ts";
import { pause } from "./tuning.ts";

/** All watchers in a namespace write this one, and each knows its own writes by their holder. */
const LEASE_NAME = "chancery-watch-delay";
const SAMPLES = 9;
/** These two count probe intervals. */
const SAMPLE_LIFE = 20;
const WAIT_WHEN_FORBIDDEN = 20;

interface Lease {
  readonly spec?: { readonly holderIdentity?: string };
}

/** Kubernetes stamps a write only to the second. So this writes a Lease, and times its event on one clock. */
export class DelayProbe {
  readonly #connection: Connection;
  /** By holder, when each write whose event has not come was sent. */
  readonly #unanswered = new Map<string, number>();
  #samples: { delay: number; at: number }[] = [];
  #isWatching = false;
  #hasWarned = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** In milliseconds. Undefined if nothing was measured lately. */
  median(): number | undefined {
    const since = performance.now() - SAMPLE_LIFE * this.#connection.tuning.probeMs;
    const delays = this.#samples.filter(({ at }) => at > since).map(({ delay }) => delay);
    return delays.sort((a, b) => a - b)[Math.floor((delays.length - 1) / 2)];
  }

  /** Ends when the connection is closed, and never rejects. */
  async run(): Promise<void> {
    await Promise.all([this.#repeat(() => this.#watch()), this.#repeat(() => this.#write())]);
  }

  /** Starts the step at most once per interval. */
  async #repeat(step: () => Promise<void>): Promise<void> {
    const { tuning, signal } = this.#connection;
    while (!signal.aborted) {
      const interval = pause(tuning.probeMs, signal);
      await step().catch((error) => this.#failed(error));
      await interval;
    }
  }

  async #watch(): Promise<void> {
    const { api, namespace, tuning, signal } = this.#connection;
    const query = new URLSearchParams({
      watch: "true",
      fieldSelector: `metadata.name=${LEASE_NAME}`,
      timeoutSeconds: String(tuning.watchSeconds),
    });
    const path = `${pathOf(LEASES, { namespace })}?${query}`;
    try {
      await api.lines(path, signal, tuning.watchSeconds * 1000 + tuning.silenceGraceMs, (lines) => {
        this.#isWatching = true;
        for (const { type, object } of lines.map((line) => parseJson<WatchEvent<Lease>>(line))) {
          if (type === "ERROR") throw new WatchExpired("GET", path, object);
          this.#answered(object.spec?.holderIdentity ?? "");
        }
      });
    } finally {
      this.#isWatching = false;
      // The next watch begins by repeating the last write, which would look like a long delay.
      this.#unanswered.clear();
    }
  }

  async #write(): Promise<void> {
    if (!this.#isWatching) return;
    const { api, namespace, signal } = this.#connection;
    const [oldest] = this.#unanswered.keys();
    if (oldest && this.#unanswered.size >= SAMPLE_LIFE) this.#unanswered.delete(oldest);

    const holderIdentity = randomUUID();
    const metadata = { namespace, name: LEASE_NAME };
    const path = `${pathOf(LEASES, metadata)}?fieldManager=chancery-watcher&force=true`;
    const body = { apiVersion: LEASES.apiVersion, kind: "Lease", metadata, spec: { holderIdentity } };
    this.#unanswered.set(holderIdentity, performance.now());
    await api.send({ method: "PATCH", path, headers: APPLY_PATCH, body }, signal);
  }

  #answered(holder: string): void {
    const sentAt = this.#unanswered.get(holder);
    if (sentAt === undefined) return;
    this.#unanswered.delete(holder);
    const at = performance.now();
    this.#samples = [...this.#samples, { delay: at - sentAt, at }].slice(-SAMPLES);
  }

  async #failed(error: unknown): Promise<void> {
    const { namespace, tuning, log, signal } = this.#connection;
    if (signal.aborted) return;
    // Whoever follows the objects reports an API server that is down.
    if (!hasStatus(error, 403, 404))
      return log.debug({ err: error }, "missed a measurement of the watch delay");
    if (!this.#hasWarned) {
      const cure = `allow watch, create and patch on the Lease ${namespace}/${LEASE_NAME}`;
      log.warn({ err: error }, `the watch delay is not measured; ${cure}`);
    }
    this.#hasWarned = true;
    await pause(WAIT_WHEN_FORBIDDEN * tuning.probeMs, signal);
  }
}
