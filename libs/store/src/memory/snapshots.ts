import type { Stoppable } from "@chancery/lifecycle";
import {
  type Commit,
  type CommitOutcome,
  type Entry,
  type FleetRead,
  HANDOVER,
  type IndexEntry,
  LOG_LIMIT,
  type Logged,
  type Proposal,
  type Removed,
  type Snapshots,
  type StoredResource,
} from "../store.ts";

interface Kept {
  readonly previous: number;
  readonly commit: Commit;
  readonly changes: readonly { key: string; before: Entry | undefined; after: Entry | undefined }[];
  /** The bytes of what it replaced. */
  readonly weight: number;
}

const inIndex = (entry: Entry | undefined): IndexEntry | undefined =>
  entry && { version: entry.version, id: entry.id };

const removedBy = (log: readonly Kept[]): Removed[] =>
  log.flatMap(({ commit: { revision }, changes }) =>
    changes.flatMap(({ key, before, after }) => (before && !after ? { ...before, key, revision } : [])),
  );

class Fleet {
  lease = { owner: "", until: 0 };
  bid: { bidder: string; rank: number; until: number } | undefined;
  listed = false;
  readonly entries = new Map<string, Entry>();
  readonly log: Kept[] = [];
  readonly listeners = new Set<() => void>();
  readonly handoverListeners = new Set<() => void>();
  #weight = 0;

  get owner(): string | undefined {
    return this.lease.until > performance.now() ? this.lease.owner : undefined;
  }

  get head(): Commit | undefined {
    return this.log.at(-1)?.commit;
  }

  /** The highest standing bid of anyone else. The caller's own is withdrawn. */
  rivalOf(caller: string): Fleet["bid"] {
    if (this.bid && (this.bid.bidder === caller || this.bid.until <= performance.now())) this.bid = undefined;
    return this.bid;
  }

  passOn(): void {
    this.lease = {
      owner: this.bid?.bidder ?? "",
      until: this.bid ? performance.now() + HANDOVER.grantMs : 0,
    };
    this.bid = undefined;
    for (const listener of this.handoverListeners) listener();
  }

  append(logged: Kept): void {
    const { log } = this;
    log.push(logged);
    this.#weight += logged.weight;
    while (log.length > LOG_LIMIT.commits || (log.length > 1 && this.#weight > LOG_LIMIT.bytes)) {
      this.#weight -= log.shift()?.weight ?? 0;
    }
  }
}

export class MemorySnapshots implements Snapshots {
  readonly #fleets = new Map<string, Fleet>();

  async claim(name: string, owner: string, leaseMs: number, rank = 0) {
    const fleet = this.#fleet(name);
    const [holder, lead] = [fleet.owner, rank - (fleet.rivalOf(owner)?.rank ?? 0)];
    if (holder && holder !== owner) {
      if (lead > 0) fleet.bid = { bidder: owner, rank, until: performance.now() + HANDOVER.bidMs };
    } else if (holder && lead < 0) {
      fleet.passOn();
    } else {
      fleet.lease = { owner, until: performance.now() + leaseMs };
    }
    fleet.listed = true;
    return { owned: fleet.owner === owner, revision: fleet.head?.revision ?? 0 };
  }

  async release(name: string, owner: string): Promise<void> {
    const fleet = this.#fleet(name);
    fleet.rivalOf(owner);
    if (fleet.owner === owner) fleet.passOn();
  }

  async commit(name: string, { owner, previous, commit, changes }: Proposal): Promise<CommitOutcome> {
    const fleet = this.#fleet(name);
    if (fleet.owner !== owner) return "deposed";
    if ((fleet.head?.revision ?? 0) !== previous || commit.revision <= previous) return "conflict";

    const logged = [...changes].map(([key, after]) => ({ key, before: fleet.entries.get(key), after }));
    for (const { key, after } of logged) {
      if (after) fleet.entries.set(key, after);
      else fleet.entries.delete(key);
    }
    const weight = logged.reduce((sum, { before }) => sum + (before?.resource.body.length ?? 0), 0);
    fleet.append({ previous, commit, changes: logged, weight });
    for (const listener of fleet.listeners) listener();
    return "committed";
  }

  async head(name: string): Promise<Commit | undefined> {
    return this.#fleets.get(name)?.head;
  }

  async index(name: string) {
    const fleet = this.#fleets.get(name);
    if (!fleet?.head) return undefined;
    return {
      head: fleet.head,
      entries: new Map([...fleet.entries].map(([key, { version, id }]) => [key, { version, id }])),
    };
  }

  async read(name: string, since: number): Promise<FleetRead | undefined> {
    const fleet = this.#fleets.get(name);
    if (!fleet?.head) return undefined;
    const { head, log, entries } = fleet;
    if (head.revision <= since) return { form: "head", head };

    const start = since === 0 ? -1 : log.findLastIndex(({ previous }) => previous === since);
    if (start < 0) return { form: "whole", head, changes: new Map(entries), removed: removedBy(log) };
    const later = log.slice(start);
    const changes = new Map(later.flatMap((one) => one.changes).map(({ key }) => [key, entries.get(key)]));
    return {
      form: "changes",
      head,
      changes,
      removed: removedBy(later),
      commits: later.map(({ commit }) => commit),
    };
  }

  async history(name: string): Promise<Logged[]> {
    return (this.#fleets.get(name)?.log ?? []).map(({ previous, commit, changes }) => ({
      previous,
      commit,
      changes: changes.map(({ key, before, after }) => ({
        key,
        before: inIndex(before),
        after: inIndex(after),
      })),
    }));
  }

  async resource(name: string, id: string): Promise<StoredResource | undefined> {
    const fleet = this.#fleets.get(name);
    const replaced = fleet?.log.flatMap(({ changes }) => changes.map(({ before }) => before)) ?? [];
    return [...(fleet?.entries.values() ?? []), ...replaced].find((entry) => entry?.id === id)?.resource;
  }

  onCommit(name: string, listener: () => void): Stoppable {
    const { listeners } = this.#fleet(name);
    listeners.add(listener);
    return { stop: async () => void listeners.delete(listener) };
  }

  onHandover(name: string, listener: () => void): Stoppable {
    const { handoverListeners } = this.#fleet(name);
    handoverListeners.add(listener);
    return { stop: async () => void handoverListeners.delete(listener) };
  }

  async fleets(): Promise<string[]> {
    return [...this.#fleets].filter(([, { listed }]) => listed).map(([name]) => name);
  }

  async retire(name: string, owner: string): Promise<void> {
    const fleet = this.#fleet(name);
    if (fleet.owner !== owner) return;
    fleet.listed = false;
    fleet.bid = undefined;
    fleet.lease.until = 0;
  }

  #fleet(name: string): Fleet {
    const fleet = this.#fleets.get(name) ?? new Fleet();
    this.#fleets.set(name, fleet);
    return fleet;
  }
}
