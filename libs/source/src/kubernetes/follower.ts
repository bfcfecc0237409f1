import { CATALOG, type Kind, type KindInfo, keyOf } from "@chancery/model";
import { describeError, type Logger } from "@chancery/telemetry";
import type { Ledger, Named, Observation } from "../ledger.ts";
import { type ApiClient, hasStatus } from "./api-client.ts";
import { Backoff } from "./backoff.ts";
import { Collection, type Trim, WatchExpired } from "./collection.ts";
import { discover, NotServed } from "./discovery.ts";
import { jittered, pause, type Tuning } from "./tuning.ts";

/** Some servers answer an expired version with a watch that ends at once. So many in a row mean that. */
const MAX_FRUITLESS_WATCHES = 3;
const SHORT_WATCH_MS = 500;

/** Why a kind is not being read. */
export type Gap = "absent" | "unreadable";

export interface FollowerContext<Item extends Named> {
  readonly api: ApiClient;
  readonly ledger: Ledger<Item>;
  readonly trim: Trim<Item>;
  readonly tuning: Tuning;
  readonly log: Logger;
  /** The ledger has just been brought up to date for some kind. */
  onContact(): void;
}

/** Keeps the ledger current for one kind. One loop makes every watch, so two are never open together. */
export class Follower<Item extends Named> {
  lastContact = 0;
  readonly kind: Kind;
  readonly #context: FollowerContext<Item>;
  readonly #backoff: Backoff;
  #resourceVersion = "";
  #gap: Gap | undefined;
  #wasRefusedByReadyServer = false;
  /** The keys that the watch has reported since the running audit began. */
  #touched: Set<string> | undefined;

  constructor(kind: Kind, context: FollowerContext<Item>) {
    this.kind = kind;
    this.#backoff = new Backoff(context.tuning);
    this.#context = { ...context, log: context.log.child({ kind }) };
  }

  async run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.#listAndFollow(signal).catch((error) => this.#recover(error, signal));
    }
  }

  /** Nothing is missed of a kind that a cluster can do without. */
  get gap(): Gap | undefined {
    return this.#info.optional ? undefined : this.#gap;
  }

  get #info(): KindInfo {
    return CATALOG[this.kind];
  }

  async #recover(error: unknown, signal: AbortSignal): Promise<void> {
    const { advisory, dispensable } = this.#info;
    // Above all, a webhook or a right that it lacks must not keep the listing incomplete.
    if (advisory && (this.lastContact === 0 || this.#gap || hasStatus(error, 403))) {
      return this.#readAsEmpty(
        `cannot read this kind, so no advice on it is given: ${describeError(error)}`,
        signal,
      );
    }
    const isRefusal = dispensable && (hasStatus(error, 403) || error instanceof NotServed);
    if (isRefusal && this.#wasRefusedByReadyServer) return this.#leaveUnknown(error, signal);
    // A server that is starting refuses what it will soon allow.
    this.#wasRefusedByReadyServer = Boolean(isRefusal) && (await this.#isServerReady(signal));
    return this.#backOff(error, signal);
  }

  #isServerReady(signal: AbortSignal): Promise<boolean> {
    return this.#context.api.text("/readyz", signal).then(
      () => true,
      () => false,
    );
  }

  async #leaveUnknown(error: unknown, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { log, tuning } = this.#context;
    const cure = `allow list and watch on ${this.#info.plural}, or upgrade their CRD`;
    if (this.#gap !== "unreadable")
      log.error({ err: error }, `cannot read this kind; its objects stay as they were; ${cure}`);
    this.#gap = "unreadable";
    this.#backoff.reset();
    this.#observe([]);
    await pause(jittered(tuning.rediscoverMs), signal);
  }

  async #readAsEmpty(why: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { log, tuning } = this.#context;
    if (this.#gap !== "absent") log[this.#info.optional ? "info" : "warn"](why);
    this.#gap = "absent";
    this.#backoff.reset();
    this.#observe(this.#differences([]));
    await pause(jittered(tuning.rediscoverMs), signal);
  }

  /** Ends when a new listing is needed. */
  async #listAndFollow(signal: AbortSignal): Promise<void> {
    const { api, trim, tuning, log } = this.#context;
    const apiVersion = await discover(api, this.kind, signal);
    if (!apiVersion)
      return this.#readAsEmpty("the CRD is not installed; reading this kind as empty until it is", signal);

    const collection = new Collection(api, this.kind, apiVersion, trim);
    const { records, resourceVersion } = await collection.list(tuning.pageSize, signal);
    if (this.#gap)
      log.info(
        { apiVersion },
        this.#gap === "absent" ? "the CRD is now installed" : "this kind can now be read",
      );
    [this.#resourceVersion, this.#gap, this.#wasRefusedByReadyServer] = [resourceVersion, undefined, false];
    this.#observe(this.#differences(records));

    const round = new AbortController();
    const endRound = () => round.abort();
    if (signal.aborted) return;
    signal.addEventListener("abort", endRound);
    const tasks = [this.#watch(collection, round.signal), this.#audit(collection, round.signal)];
    try {
      await Promise.race(tasks);
    } finally {
      signal.removeEventListener("abort", endRound);
      endRound();
      await Promise.allSettled(tasks);
    }
  }

  /** Resumes after each end or failure, and throws when there is nothing to resume from. */
  async #watch(collection: Collection<Item>, signal: AbortSignal): Promise<void> {
    const { watchSeconds: seconds, silenceGraceMs } = this.#context.tuning;
    const silenceMs = seconds * 1000 + silenceGraceMs;
    for (let fruitless = 0; !signal.aborted; ) {
      const from = this.#resourceVersion;
      const started = performance.now();
      try {
        await collection.watch({ from, seconds, silenceMs }, signal, (observations, resourceVersion) => {
          if (resourceVersion !== from) this.#backoff.reset();
          this.#resourceVersion = resourceVersion;
          this.#observe(observations);
        });
        const isFruitless = this.#resourceVersion === from && performance.now() - started < SHORT_WATCH_MS;
        fruitless = isFruitless ? fruitless + 1 : 0;
        if (isFruitless) throw new Error("the watch ended at once, with no event");
        this.#backoff.reset();
      } catch (error) {
        const mustList = error instanceof WatchExpired || hasStatus(error, 404, 410, 504);
        const isRevoked = this.#info.dispensable && hasStatus(error, 403);
        if (mustList || isRevoked || fruitless >= MAX_FRUITLESS_WATCHES) throw error;
        await this.#backOff(error, signal);
      }
    }
  }

  /**
   * After etcd is restored, a watch from a version that is now in the future stays open and says nothing. So
   * list now and then beside the watch, which keeps delivering meanwhile, and end if the two disagree.
   */
  async #audit(collection: Collection<Item>, signal: AbortSignal): Promise<void> {
    const { tuning, log } = this.#context;
    while (!signal.aborted) {
      await pause(jittered(tuning.relistMs), signal);
      const watched = Number(this.#resourceVersion);
      const touched = new Set<string>();
      this.#touched = touched;
      try {
        const { records, resourceVersion } = await collection.list(tuning.pageSize, signal);
        const missed = this.#differences(records).filter(({ ref }) => !touched.has(keyOf(ref)));
        if (missed.length === 0 && !(Number(resourceVersion) < watched)) continue;
        return log.info(
          { missed: missed.length },
          "the watch is out of step with the API server; listing again",
        );
      } catch (error) {
        if (!signal.aborted) log.warn({ err: error }, "the periodic listing failed; the watch goes on");
      } finally {
        this.#touched = undefined;
      }
    }
  }

  #differences(listing: readonly Item[]): Observation<Item>[] {
    return this.#context.ledger.differences(listing, ({ kind }) => kind === this.kind);
  }

  #observe(observations: readonly Observation<Item>[]): void {
    for (const { ref } of observations) this.#touched?.add(keyOf(ref));
    this.#context.ledger.observe(observations);
    this.lastContact = Date.now();
    this.#context.onContact();
  }

  async #backOff(error: unknown, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { log } = this.#context;
    const retryInMs = Math.round(this.#backoff.after(error));
    const level = this.#backoff.isStillAway ? "debug" : hasStatus(error, 410) ? "info" : "warn";
    log[level]({ err: error, retryInMs }, "cannot follow this kind; its objects stay as they were");
    await pause(retryInMs, signal);
  }
}
