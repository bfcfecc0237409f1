import { setTimeout as sleep } from "node:timers/promises";
import type { Bulletin, Bus, ClusterStream } from "@chancery/bus";
import type { Stoppable } from "@chancery/lifecycle";
import { kindIn, REFERRED_KINDS } from "@chancery/model";
import type { ObservedChanges, Selection } from "./selection.ts";

/** For a builder to hold the change that freed a Secret, and to say so. */
const LINGER_MS = 30_000;
/** Builders speak every second. */
const FIRST_BULLETIN_MS = 1_200;
/** A fleet that has gone says nothing more. */
const FORGET_FLEET_MS = 60_000;

/**
 * Keeps publishing the Secrets and ConfigMaps that a held form still names, with their renewals. The hub can ask only
 * for what this cluster has published before, and a deletion is never delayed.
 */
export class Retention implements Stoppable {
  readonly #selection: Selection;
  readonly #sharesAny: boolean;
  readonly #subscription: Stoppable;
  readonly #startedAt = performance.now();
  readonly #fleets = new Map<string, Pick<Bulletin, "wanted" | "mayHold"> & { readonly at: number }>();
  readonly #everPublished = new Set<string>();
  /** By key, until when. */
  readonly #lingering = new Map<string, number>();
  #hasNews = false;

  constructor(
    { bus, cluster, sharesAnySecret }: { bus: Bus; cluster: string; sharesAnySecret: boolean },
    selection: Selection,
    onNews: () => void,
  ) {
    this.#sharesAny = sharesAnySecret;
    this.#selection = selection;
    this.#subscription = bus.onBulletin(cluster, ({ fleet, wanted, mayHold }) => {
      const [at, before] = [performance.now(), this.#wanted.join()];
      this.#fleets.set(fleet, { wanted, mayHold, at });
      // Only while the hub speaks at all: its silence is no release.
      for (const [name, said] of this.#fleets) if (at - said.at > FORGET_FLEET_MS) this.#fleets.delete(name);
      if (before === this.#wanted.join()) return;
      this.#hasNews = true;
      onNews();
    });
  }

  /** Comes before the first listing, which would otherwise withdraw what a predecessor was keeping. */
  async resume(stream: ClusterStream): Promise<void> {
    if (!(await stream.lastHeartbeat())) return;
    await sleep(Math.max(0, this.#startedAt + FIRST_BULLETIN_MS - performance.now()));
    if (this.#fleets.size > 0 && this.#wanted.length === 0 && !this.#mayHold) return;
    for (const { key, hash } of await stream.storedUpdates()) {
      if (!hash || !REFERRED_KINDS.includes(kindIn(key))) continue;
      this.#everPublished.add(key);
      this.#linger(key);
    }
  }

  /** Takes the changes that the selection gave, and gives those to publish. */
  amend(changes: ObservedChanges): ObservedChanges {
    for (const [key, observed] of changes) {
      if (!REFERRED_KINDS.includes(kindIn(key))) continue;
      if (observed) this.#everPublished.add(key);
      else if (this.#selection.has(key)) this.#linger(key);
      else this.#everPublished.delete(key);
    }
    const time = performance.now();
    for (const [key, until] of this.#lingering) if (until < time) this.#hasNews = this.#lingering.delete(key);
    if (!this.#hasNews) return changes;
    this.#hasNews = false;
    const keys = [...this.#wanted, ...this.#lingering.keys()].filter(
      (key) => this.#sharesAny || this.#everPublished.has(key),
    );
    return new Map([...changes, ...this.#selection.keep(new Set(keys))]);
  }

  stop(): Promise<void> {
    return this.#subscription.stop();
  }

  get #wanted(): string[] {
    return [...this.#fleets.values()].flatMap(({ wanted }) => wanted);
  }

  get #mayHold(): boolean {
    return [...this.#fleets.values()].some(({ mayHold }) => mayHold);
  }

  #linger(key: string): void {
    if (this.#mayHold) this.#lingering.set(key, performance.now() + LINGER_MS);
    this.#hasNews = true;
  }
}
