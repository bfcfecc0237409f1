import { type Stoppable, Worker } from "@chancery/lifecycle";
import { clustersBehind } from "@chancery/model";
import type { Unsealer } from "@chancery/seal";
import {
  CANARY_PREFIX,
  type Commit,
  type Entry,
  type FleetRead,
  isAmong,
  type Snapshots,
} from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import {
  BEHAVIOUR,
  byType,
  type Departure,
  parseResourceKey,
  parseVersion,
  type ResourceRef,
  resourceKey,
  type ServedResource,
  Snapshot,
  type SnapshotUpdate,
  TRUST_PREFIX,
} from "@chancery/xds";
import { CanarySnapshot } from "./canary-snapshot.ts";
import { type Opened, Opener, type Stored } from "./opener.ts";

/** Pub/sub is only a hint, so the head is also polled. */
const POLL_MS = 1_000;

const refAt = (key: string) =>
  parseResourceKey(key.startsWith(CANARY_PREFIX) ? key.slice(CANARY_PREFIX.length) : key);

/** The resources whose content changed, in each of a fleet's snapshots. */
export type Changed = Readonly<Record<"stable" | "canary", readonly ResourceRef[]>>;

export interface FeedOptions {
  readonly fleet: string;
  readonly snapshots: Snapshots;
  readonly unsealer: Unsealer;
  readonly blockedKeys: () => ReadonlySet<string>;
  readonly log: Logger;
  /** Called when the snapshot has moved on, or has been confirmed after a doubt. */
  readonly onUpdate: (changed: Changed, commits: readonly Commit[]) => void;
}

/** Keeps one fleet's snapshot up with the store, and never lets it go back. */
export class Feed {
  readonly snapshot = new Snapshot();
  readonly #canary = new CanarySnapshot(this.snapshot);
  readonly #opener: Opener;
  readonly #options: FeedOptions;
  readonly #worker: Worker;
  readonly #hints: Stoppable;
  /** By key, the version and id of what the snapshot holds. */
  readonly #held = new Map<string, string>();
  #head: Commit | undefined;
  #hasAsked = false;

  constructor(options: FeedOptions) {
    const { fleet, snapshots, log } = options;
    this.#options = options;
    this.#opener = new Opener(options.unsealer, options.blockedKeys, log);
    this.#worker = new Worker(() => this.#follow(), { task: "read the fleet", log, everyMs: POLL_MS });
    this.#hints = snapshots.onCommit(fleet, () => void this.#worker.kick());
  }

  /** The latest revision that this edge serves in full. No proxy here is known to have a later one. */
  get servedRevision(): number {
    let served = this.snapshot.revision;
    for (const key of this.withheld) {
      const revision = parseVersion(this.#opener.unopened.get(key)?.entry.version ?? "")?.revision ?? 1;
      served = Math.min(served, revision - 1);
    }
    return served;
  }

  /** The keys of what is not served because it cannot be opened. */
  get withheld(): string[] {
    return [...this.#opener.unopened].flatMap(([key, { ref }]) =>
      key.startsWith(CANARY_PREFIX) || this.snapshot.live(ref.type).has(ref.name) ? [] : key,
    );
  }

  get canarySnapshot(): Snapshot {
    return this.#canary.snapshot;
  }

  get opener(): Pick<Opener, "unopened" | "unsealer" | "screen"> {
    return this.#opener;
  }

  /** By the `lotOf` a proxy's node id. */
  isCanary(lot: number): boolean {
    return isAmong(lot, this.#head?.canaries);
  }

  useKeys(unsealer: Unsealer): void {
    this.#opener.useKeys(unsealer);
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
    await this.#reopen();
    const read = await this.#read().catch((error) => {
      this.#confirm(false);
      throw error;
    });
    // What was committed before this edge first asked is no news, and its trace is long over.
    const isNews = this.#hasAsked;
    this.#hasAsked = true;
    if (!read) return;
    if (read.form !== "head") return this.#apply(read, isNews);
    if (snapshot.confirmed) return;
    this.#confirm(true);
    this.#options.onUpdate({ stable: [], canary: [] }, []);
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

    const news: Stored[] = [];
    for (const [key, entry] of changes) {
      const ref = refAt(key);
      const identity = entry && `${entry.version} ${entry.id}`;
      if (!ref || identity === this.#held.get(key)) continue;
      if (identity) this.#held.set(key, identity);
      else this.#held.delete(key);
      news.push({ key, ref, entry });
    }
    const opened = await this.#opener.openAll(news);

    const departures: Departure[] = [];
    for (const { key, revision, ...entry } of read.removed) {
      const ref = parseResourceKey(key);
      const mayLinger = ref && (BEHAVIOUR[ref.type].lingers || ref.name.startsWith(TRUST_PREFIX));
      const resource = mayLinger && (await this.#opener.open({ key, ref, entry })).resource;
      if (resource) departures.push({ resource, revision });
    }

    const { revision } = head;
    const typeVersions = byType(
      (type) => parseVersion(head.typeVersions[type] ?? "") ?? { revision, hash: "" },
    );
    this.#head = head;
    const changed = this.#update(opened, { revision, typeVersions, departures });
    this.#confirm(true);
    const commits = read.form === "changes" ? read.commits : [head];
    this.#options.onUpdate(changed, isNews ? commits : []);
  }

  /** Needs no store, so it works during an outage too. */
  async #reopen(): Promise<void> {
    const opened = await this.#opener.reopen();
    const { revision, typeVersions, earlierSecrets } = this.snapshot;
    const { screen } = this.#opener;
    // A proxy that refused a secret was given an earlier one, whose key may now be blocked.
    for (const [name, { than, contents }] of earlierSecrets) {
      if (!contents.some((secret) => screen.isBlocked(secret))) continue;
      earlierSecrets.delete(name);
      const refused = this.snapshot.live("secret").get(name);
      if (refused?.version.hash !== than) continue;
      const key = resourceKey(refused);
      opened.push({ key, ref: refused, resource: await screen.overwrite(key, refused) });
    }
    if (opened.length === 0) return;
    this.#options.onUpdate(this.#update(opened, { revision, typeVersions }), []);
  }

  #update(opened: readonly Opened[], versions: Omit<SnapshotUpdate, "upserts" | "removals">): Changed {
    const upserts: ServedResource[] = [];
    const removals: ResourceRef[] = [];
    for (const { key, ref, entry, resource } of opened) {
      if (key.startsWith(CANARY_PREFIX))
        this.#canary.vary(ref, (entry ?? resource) && { ref, content: resource });
      else if (resource) upserts.push(resource);
      else if (!this.#isServed(ref, entry)) removals.push(ref);
    }
    const update = { ...versions, upserts, removals };
    const stable = this.snapshot.apply(update);
    const hasCanaries = this.#head?.canaries !== undefined || this.canarySnapshot.revision > 0;
    const canary = hasCanaries ? this.#canary.apply(update) : [];
    // One secret fails alone. If none opens, the key is wrong, and a new proxy would take traffic that it must reset.
    const isUnfit = this.withheld.length > 0 && !this.#holdsAKey;
    for (const snapshot of [this.snapshot, this.canarySnapshot]) snapshot.unfitToStartFrom = isUnfit;
    return { stable, canary };
  }

  #confirm(isConfirmed: boolean): void {
    for (const snapshot of [this.snapshot, this.canarySnapshot]) snapshot.confirmed = isConfirmed;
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
}
