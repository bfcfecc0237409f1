import type { Unsealer } from "@chancery/seal";
import { now } from "@chancery/telemetry";
import { LimitError } from "@chancery/xds";
import { Fleet, type FleetOptions } from "./fleet.ts";

/** Each is polled for as long as a stream waits for it. */
const MAX_UNKNOWN_FLEETS = 1_000;

/** The fleets that this edge's proxies ask for, and no others. */
export class Fleets {
  readonly #loaded = new Map<string, Fleet>();
  #options: FleetOptions;

  constructor(options: FleetOptions) {
    this.#options = options;
  }

  get loaded(): ReadonlyMap<string, Fleet> {
    return this.#loaded;
  }

  get unsealer(): Unsealer {
    return this.#options.unsealer;
  }

  total(count: (fleet: Fleet) => number): number {
    return [...this.#loaded.values()].reduce((sum, fleet) => sum + count(fleet), 0);
  }

  /** Loads it if need be. */
  named(name: string): Fleet {
    const loaded = this.#loaded.get(name);
    if (loaded) return loaded;
    if (this.total(({ snapshot }) => Number(snapshot.revision === 0)) >= MAX_UNKNOWN_FLEETS) {
      throw new LimitError(
        `proxies already wait here for ${MAX_UNKNOWN_FLEETS} fleets that are not built; try later`,
      );
    }
    const fleet = new Fleet(name, this.#options);
    this.#loaded.set(name, fleet);
    return fleet;
  }

  useKeys(unsealer: Unsealer): void {
    this.#options = { ...this.#options, unsealer };
    for (const { feed } of this.#loaded.values()) feed.useKeys(unsealer);
  }

  /** While the store is away, what is unloaded could not be had again. */
  async unloadIdle(afterMs: number): Promise<void> {
    const isDispensable = ({ snapshot, idleSince }: Fleet) =>
      snapshot.revision === 0 || (now() - idleSince > afterMs && !this.#options.store.unreachableBecause());
    const idle = [...this.#loaded].filter(([, fleet]) => fleet.members.size === 0 && isDispensable(fleet));
    for (const [name] of idle) this.#loaded.delete(name);
    await Promise.all(idle.map(([, fleet]) => fleet.stop()));
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.#loaded.values(), (fleet) => fleet.stop()));
  }
}
