import type { Commit, Entry, Snapshots } from "@chancery/store";
import { LRUCache } from "lru-cache";

/** A fleet at one revision. */
export interface Configuration {
  readonly head: Commit;
  /** By `<type>/<name>`. */
  readonly entries: ReadonlyMap<string, Entry>;
}

const MAX_BYTES = 256 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 1_000;

const bytesOf = ({ entries }: Configuration): number =>
  [...entries.values()].reduce((sum, { resource }) => sum + resource.body.length + ENTRY_OVERHEAD_BYTES, 1);

/** The fleets that people have looked at lately. Each look reads only what changed since the last. */
export class Configurations {
  readonly #snapshots: Snapshots;
  readonly #held = new LRUCache<string, Configuration>({ maxSize: MAX_BYTES, sizeCalculation: bytesOf });

  constructor(snapshots: Snapshots) {
    this.#snapshots = snapshots;
  }

  async of(fleet: string): Promise<Configuration | undefined> {
    const held = this.#held.get(fleet);
    const read = await this.#snapshots.read(fleet, held?.head.revision ?? 0);
    if (read?.form === "head" && read.head.revision === held?.head.revision) return held;
    if (!read || read.form === "head") {
      // The store was wiped or rewound.
      this.#held.delete(fleet);
      return read && held && this.of(fleet);
    }

    const entries = new Map(read.form === "changes" ? held?.entries : []);
    for (const [key, entry] of read.changes) {
      if (entry) entries.set(key, entry);
      else entries.delete(key);
    }
    const configuration = { head: read.head, entries };
    this.#held.set(fleet, configuration);
    return configuration;
  }
}
