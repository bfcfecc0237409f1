import { type Stoppable, Worker } from "@chancery/lifecycle";
import { clustersBehind } from "@chancery/model";
import type { Unsealer } from "@chancery/seal";
import type { Commit, Entry, FleetRead, Snapshots } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import {
  BEHAVIOUR,
  byType,
  type Departure,
  parseResourceKey,
  parseVersion,
  type ResourceRef,
  type ServedResource,
  Snapshot,
  type SnapshotUpdate,
  TRUST_PREFIX,
} from "@chancery/xds";
import { Credentials } from "./credentials.ts";
import { openResource } from "./open-resource.ts";

/** Pub/sub is only a hint, so the head is also polled. */
const POLL_MS = 1_000;
/** Unsealing runs on the thread pool, and all that was read with a secret waits for it. */
const OPENED_AT_ONCE = 16;

export interface FeedOptions {
  readonly fleet: string;
  readonly snapshots: Snapshots;
  readonly unsealer: Unsealer;
  readonly log: Logger;
  /** Called when the snapshot has moved on, or has been confirmed after a doubt. */
  readonly onUpdate: (changed: readonly ResourceRef[], commits: readonly Commit[]) => void;
}

/** Keeps one fleet's snapshot up with the store, and never lets it go back. */
export class Feed {
  readonly snapshot = new Snapshot();
  /** By key, what cannot be opened with the keys at hand. */
  readonly unopened = new Map<string, { ref: ResourceRef; entry: Entry }>();
  readonly #options: FeedOptions;
  readonly #worker: Worker;
  readonly #hints: Stoppable;
  /** By key, the version and id of what the snapshot holds. */
  readonly #held = new Map<string, string>();
  readonly #credentials = new Credentials();
  #head: Commit | undefined;
  #hasAsked = false;
  #unsealer: Unsealer;
  #hasNewKeys = false;

  constructor(options: FeedOptions) {
    const { fleet, snapshots, log } = options;
    this.#options = options;
    this.#unsealer = options.unsealer;
    this.#worker = new Worker(() => this.#follow(), { task: "read the fleet", log, everyMs: POLL_MS });
    this.#hints = snapshots.onCommit(fleet, () => void this.#worker.kick());
  }

  /** The latest revision that this edge serves in full. No proxy here is known to have a later one. */
  get servedRevision(): number {
    let served = this.snapshot.revision;
    for (const key of this.withheld) {
      const revision = parseVersion(this.unopened.get(key)?.entry.version ?? "")?.revision ?? 1;
      served = Math.min(served, revision - 1);
    }
    return served;
  }

  /** The keys of what is not served because it cannot be opened. */
  get withheld(): string[] {
    return [...this.unopened].flatMap(([key, { ref }]) =>
      this.snapshot.live(ref.type).has(ref.name) ? [] : key,
    );
  }

  get unsealer(): Unsealer {
    return this.#unsealer;
  }

  useKeys(unsealer: Unsealer): void {
    this.#unsealer = unsealer;
    this.#hasNewKeys = true;
    void this.#worker.kick();
  }

  /** Resolves once the store has been asked anew, whether or not it answered. */
  refresh(): Promise<void> {
    return this.#worker.kick();
  }

  async stop(): Promise<void> {
    await this.#hints.stop();
    await this.#worker.stop();
  }

  async #follow(): Promise<void> {
    const { snapshot } = this;
    if (this.#hasNewKeys) await this.#openAgain();
    const read = await this.#read().catch((error) => {
      snapshot.confirmed = false;
      throw error;
    });
    // What was committed before this edge first asked is no news, and its trace is long over.
    const isNews = this.#hasAsked;
    this.#hasAsked = true;
    if (!read) return;
    if (read.form !== "head") return this.#apply(read, isNews);
    if (snapshot.confirmed) return;
    snapshot.confirmed = true;
    this.#options.onUpdate([], []);
  }

  async #read(): Promise<FleetRead | undefined> {
    const { fleet, snapshots } = this.#options;
    const held = this.#head;
    let read = await snapshots.read(fleet, held?.revision ?? 0);
    if (!held) return read;

    // A builder whose clock is behind may have rebuilt a wiped store. Then only the positions show that it is newer.
    const hasReadMore = read && clustersBehind(held.positions, read.head.positions).length > 0;
    if (read?.form === "head" && hasReadMore) read = await snapshots.read(fleet, 0);
    const wentBack =
      !read ||
      clustersBehind(read.head.positions, held.positions).length > 0 ||
      (read.head.revision < held.revision && !hasReadMore);
    if (wentBack)
      throw new Error(`the store has lost revision ${held.revision}; serving it until a builder restores it`);
    return read;
  }

  async #apply(read: Exclude<FleetRead, { form: "head" }>, isNews: boolean): Promise<void> {
    const { head } = read;
    const changes = new Map(read.changes);
    if (read.form === "whole") for (const key of this.#held.keys()) changes.set(key, changes.get(key));

    const news: { key: string; ref: ResourceRef; entry: Entry | undefined }[] = [];
    for (const [key, entry] of changes) {
      const ref = parseResourceKey(key);
      const identity = entry && `${entry.version} ${entry.id}`;
      if (!ref || identity === this.#held.get(key)) continue;
      if (identity) this.#held.set(key, identity);
      else this.#held.delete(key);
      this.unopened.delete(key);
      if (!entry?.resource.slots.length) this.#credentials.forget(ref);
      news.push({ key, ref, entry });
    }

    const upserts: ServedResource[] = [];
    const removals: ResourceRef[] = [];
    for (let start = 0; start < news.length; start += OPENED_AT_ONCE) {
      const batch = news.slice(start, start + OPENED_AT_ONCE);
      const opened = await Promise.all(
        batch.map(({ key, ref, entry }) => entry && this.#open(key, ref, entry)),
      );
      for (const [index, { ref, entry }] of batch.entries()) {
        const resource = opened[index];
        if (resource) upserts.push(resource);
        else if (!this.#isServed(ref, entry)) removals.push(ref);
      }
    }

    const departures: Departure[] = [];
    for (const { key, revision, ...entry } of read.removed) {
      const ref = parseResourceKey(key);
      const mayLinger = ref && (BEHAVIOUR[ref.type].lingers || ref.name.startsWith(TRUST_PREFIX));
      const resource = mayLinger && (await this.#open(key, ref, entry));
      if (resource) departures.push({ resource, revision });
    }

    const { revision } = head;
    const typeVersions = byType(
      (type) => parseVersion(head.typeVersions[type] ?? "") ?? { revision, hash: "" },
    );
    const changed = this.#update({ revision, typeVersions, upserts, removals, departures });
    this.snapshot.confirmed = true;
    this.#head = head;
    const commits = read.form === "changes" ? read.commits : [head];
    this.#options.onUpdate(changed, isNews ? commits : []);
  }

  /** Needs no store, so it works during an outage too. */
  async #openAgain(): Promise<void> {
    this.#hasNewKeys = false;
    const upserts: ServedResource[] = [];
    const failures = [...this.unopened];
    for (const [key, { ref, entry }] of failures) {
      const resource = await this.#open(key, ref, entry);
      if (resource) upserts.push(resource);
    }
    if (upserts.length === 0) return;
    // What failed again has been noted anew.
    for (const [key, failure] of failures) if (this.unopened.get(key) === failure) this.unopened.delete(key);
    const { revision, typeVersions } = this.snapshot;
    this.#options.onUpdate(this.#update({ revision, typeVersions, upserts, removals: [] }), []);
  }

  #update(update: SnapshotUpdate): ResourceRef[] {
    const changed = this.snapshot.apply(update);
    // One secret fails alone. If none opens, the key is wrong, and a new proxy would take traffic that it must reset.
    this.snapshot.unfitToStartFrom = this.withheld.length > 0 && !this.#holdsAKey;
    return changed;
  }

  get #holdsAKey(): boolean {
    for (const name of this.snapshot.live("secret").keys()) if (!name.startsWith(TRUST_PREFIX)) return true;
    return false;
  }

  /** True of a secret that was only sealed anew: the copy that is open is as good. */
  #isServed({ type, name }: ResourceRef, entry: Entry | undefined): boolean {
    const served = this.snapshot.live(type).get(name);
    return served !== undefined && served.version.hash === parseVersion(entry?.version ?? "")?.hash;
  }

  /** An unopened secret is left out, not left old: a proxy keeps what it has, which may be newer than ours. */
  async #open(key: string, ref: ResourceRef, entry: Entry): Promise<ServedResource | undefined> {
    try {
      if (entry.resource.slots.length === 0) return await openResource(ref, entry, this.#unsealer);
      const { resource, faults } = await this.#credentials.fill(ref, entry, this.#unsealer);
      for (const fault of faults) this.#noteUnopened(key, ref, entry, fault);
      return resource;
    } catch (err) {
      this.#noteUnopened(key, ref, entry, err);
      return undefined;
    }
  }

  #noteUnopened(key: string, ref: ResourceRef, entry: Entry, err: unknown): void {
    this.unopened.set(key, { ref, entry });
    this.#options.log.error({ err, resource: key }, "cannot open a resource");
  }
}
