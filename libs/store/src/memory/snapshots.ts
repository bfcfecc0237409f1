import type { Stoppable } from "@chancery/lifecycle";
import {
  type Commit,
  type CommitOutcome,
  type Entry,
  type FleetRead,
  LOG_LIMIT,
  type Proposal,
  type Removed,
  type Snapshots,
} from "../store.ts";

interface Logged {
  readonly previous: number;
  readonly commit: Commit;
  readonly keys: readonly string[];
  readonly removed: readonly Removed[];
  /** The bytes of what it replaced. */
  readonly weight: number;
}

class Fleet {
  lease = { owner: "", until: 0 };
  listed = false;
  readonly entries = new Map<string, Entry>();
  readonly log: Logged[] = [];
  readonly listeners = new Set<() => void>();
  #weight = 0;

  get owner(): string | undefined {
    return this.lease.until > performance.now() ? this.lease.owner : undefined;
  }

  get head(): Commit | undefined {
    return this.log.at(-1)?.commit;
  }

  append(logged: Logged): void {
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

  async claim(name: string, owner: string, leaseMs: number) {
    const fleet = this.#fleet(name);
    const owned = (fleet.owner ?? owner) === owner;
    if (owned) fleet.lease = { owner, until: performance.now() + leaseMs };
    fleet.listed = true;
    return { owned, revision: fleet.head?.revision ?? 0 };
  }

  async release(name: string, owner: string): Promise<void> {
    const fleet = this.#fleet(name);
    if (fleet.owner === owner) fleet.lease.until = 0;
  }

  async commit(name: string, { owner, previous, commit, changes }: Proposal): Promise<CommitOutcome> {
    const fleet = this.#fleet(name);
    if (fleet.owner !== owner) return "deposed";
    if ((fleet.head?.revision ?? 0) !== previous || commit.revision <= previous) return "conflict";

    const removed: Removed[] = [];
    let weight = 0;
    for (const [key, entry] of changes) {
      const before = fleet.entries.get(key);
      weight += before?.resource.body.length ?? 0;
      if (entry) fleet.entries.set(key, entry);
      else fleet.entries.delete(key);
      if (before && !entry) removed.push({ ...before, key, revision: commit.revision });
    }
    fleet.append({ previous, commit, keys: [...changes.keys()], removed, weight });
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
    if (start < 0)
      return { form: "whole", head, changes: new Map(entries), removed: log.flatMap((one) => one.removed) };
    const later = log.slice(start);
    const changes = new Map(later.flatMap(({ keys }) => keys).map((key) => [key, entries.get(key)]));
    return { form: "changes", head, changes, commits: later.map(({ commit }) => commit) };
  }

  onCommit(name: string, listener: () => void): Stoppable {
    const { listeners } = this.#fleet(name);
    listeners.add(listener);
    return { stop: async () => void listeners.delete(listener) };
  }

  async fleets(): Promise<string[]> {
    return [...this.#fleets].filter(([, { listed }]) => listed).map(([name]) => name);
  }

  async retire(name: string, owner: string): Promise<void> {
    const fleet = this.#fleet(name);
    if (fleet.owner !== owner) return;
    fleet.listed = false;
    fleet.lease.until = 0;
  }

  #fleet(name: string): Fleet {
    const fleet = this.#fleets.get(name) ?? new Fleet();
    this.#fleets.set(name, fleet);
    return fleet;
  }
}
