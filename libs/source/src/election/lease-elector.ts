import { describeError } from "@chancery/telemetry";
import { hasStatus } from "../kubernetes/api-client.ts";
import { type Connection, connect, type KubernetesOptions } from "../kubernetes/connection.ts";
import { pause } from "../kubernetes/tuning.ts";
import type { Leadership } from "./leadership.ts";
import { type Lease, LeaseLock } from "./lease-lock.ts";

/** Shares of the Lease's duration. The last third is the margin between one leader's end and the next one's start. */
const [RETRY_AFTER, GIVE_UP_AFTER] = [1 / 6, 2 / 3];
/** A longer Lease must not slow the handover from a leader that releases it. */
const LONGEST_PAUSE_MS = 1_000;

export interface ElectionOptions extends KubernetesOptions {
  /** Of the Lease, which is kept in our own namespace. */
  readonly name: string;
  /** It must differ between runs. */
  readonly identity: string;
  readonly leaseSeconds?: number;
}

/**
 * Elects as client-go does. No time in the Lease is trusted: it has expired once this process has seen it
 * unchanged for its duration, on the monotonic clock. A leader that loses it becomes a candidate again.
 */
export class LeaseElector implements Leadership {
  readonly #connection: Connection;
  readonly #lock: LeaseLock;
  readonly #name: string;
  readonly #identity: string;
  readonly #leaseMs: number;
  #onChange = () => {};
  #isCandidate = false;
  #running: Promise<void> | undefined;
  #term: { controller: AbortController; lease: Lease; endsAt: number; timer: NodeJS.Timeout } | undefined;
  /** The last other holder that was seen, and when its Lease runs out. */
  #rival: { holder: string; version: string; expiresAt: number } | undefined;
  #unreadyBecause: string | undefined;
  #lastFailure: string | undefined;

  constructor({ name, identity, leaseSeconds = 6, ...options }: ElectionOptions) {
    this.#leaseMs = leaseSeconds * 1000;
    this.#connection = connect({ ...options, callTimeoutMs: this.#leaseMs * GIVE_UP_AFTER });
    const { api, namespace } = this.#connection;
    this.#lock = new LeaseLock(api, { namespace, name });
    this.#name = `${namespace}/${name}`;
    this.#identity = identity;
    this.#unreadyBecause = `the Lease ${this.#name} has not been read yet`;
  }

  get term(): AbortSignal | undefined {
    if (this.#term && performance.now() >= this.#term.endsAt) this.#lose("it was not renewed in time");
    return this.#term?.controller.signal;
  }

  observe(): void {
    this.#running ??= this.#run();
  }

  start(onChange: () => void): void {
    this.#onChange = onChange;
    this.#isCandidate = true;
    this.observe();
  }

  unreadyBecause(): string | undefined {
    return this.#unreadyBecause;
  }

  async stop(): Promise<void> {
    this.#connection.close();
    await this.#running;
    const hasLed = this.#term !== undefined;
    this.#endTerm();
    if (hasLed)
      await this.#release().catch((err) => this.#connection.log.warn({ err }, "cannot release the Lease"));
  }

  async #run(): Promise<void> {
    const { signal } = this.#connection;
    while (!signal.aborted) {
      const interval = pause(Math.min(this.#leaseMs * RETRY_AFTER, LONGEST_PAUSE_MS), signal);
      try {
        await this.#campaign();
        this.#unreadyBecause = this.#lastFailure = undefined;
      } catch (error) {
        if (!signal.aborted) this.#failed(error);
      }
      await interval;
    }
  }

  async #campaign(): Promise<void> {
    if (this.#term && (await this.#hold(this.#term.lease))) return;
    const lease = await this.#lock.read(this.#connection.signal);
    if (!this.#isFree(lease)) this.#lose("another replica holds it");
    else if (this.#isCandidate) await this.#hold(lease);
  }

  #isFree({ metadata: { resourceVersion: version }, spec }: Lease): boolean {
    // With no holder at all it may have been deleted and made again, which its last holder cannot know yet.
    const holder = spec?.holderIdentity ?? this.#rival?.holder;
    if (!holder || holder === this.#identity) this.#rival = undefined;
    else if (version !== this.#rival?.version) {
      if (holder !== this.#rival?.holder) this.#connection.log.info({ leader: holder }, "standing by");
      const duration = spec?.leaseDurationSeconds ? spec.leaseDurationSeconds * 1000 : this.#leaseMs;
      this.#rival = { holder, version, expiresAt: performance.now() + duration };
    }
    return !this.#rival || performance.now() >= this.#rival.expiresAt;
  }

  /** Gives false if someone else wrote first. */
  async #hold(read: Lease): Promise<boolean> {
    const { signal, log } = this.#connection;
    // Counted from before the write, since others count from after it.
    const endsAt = performance.now() + this.#leaseMs * GIVE_UP_AFTER;
    const lease = await this.#lock.hold(read, this.#identity, this.#leaseMs / 1000, signal).catch((error) => {
      if (!hasStatus(error, 404, 409)) throw error;
    });
    if (!lease) return false;

    const isNew = !this.term;
    clearTimeout(this.#term?.timer);
    const timer = setTimeout(() => this.#lose("it was not renewed in time"), endsAt - performance.now());
    this.#term = { controller: this.#term?.controller ?? new AbortController(), lease, endsAt, timer };
    this.#rival = undefined;
    if (isNew) {
      log.info({ lease: this.#name }, "became the leader");
      this.#onChange();
    }
    return true;
  }

  #lose(reason: string): void {
    if (!this.#term) return;
    this.#connection.log.warn({ lease: this.#name }, `lost the Lease: ${reason}`);
    this.#endTerm();
    // Whoever read `term` may be in the middle of something.
    queueMicrotask(this.#onChange);
  }

  #endTerm(): void {
    const term = this.#term;
    this.#term = undefined;
    clearTimeout(term?.timer);
    term?.controller.abort(new Error("this replica no longer leads"));
  }

  /** Reads it again, since a renewal that was cut short may have been applied. */
  async #release(): Promise<void> {
    const signal = AbortSignal.timeout(Math.ceil(this.#leaseMs / 3));
    const lease = await this.#lock.read(signal);
    if (lease.spec?.holderIdentity === this.#identity) await this.#lock.release(lease, signal);
  }

  /** An API server that is away does not make a replica unready, since no other could do better. */
  #failed(error: unknown): void {
    const cure = hasStatus(error, 403)
      ? `allow get, create and patch on the Lease ${this.#name}`
      : hasStatus(error, 404) && `create the namespace of the Lease ${this.#name}`;
    const failure = `cannot take part in the election: ${describeError(error)}${cure ? `; ${cure}` : ""}`;
    if (cure || this.#unreadyBecause) this.#unreadyBecause = failure;
    if (failure !== this.#lastFailure) this.#connection.log[cure ? "error" : "warn"](failure);
    this.#lastFailure = failure;
  }
}
