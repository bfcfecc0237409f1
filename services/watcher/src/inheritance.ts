import { type ClusterStream, isUnreadable } from "@chancery/bus";
import { kindIn, parseKey, parseRecord, REFERRED_KINDS } from "@chancery/model";
import type { Unknowns } from "./epoch.ts";
import type { ObservedChanges } from "./selection.ts";

const isUnknown = (key: string, file: string, { unreadableFiles, unreadableKinds }: Unknowns): boolean =>
  isUnreadable(file, unreadableFiles) || unreadableKinds.includes(kindIn(key));

/**
 * A watcher that starts on a broken file, or without the right to a kind, cannot know what those hold, and unknown
 * is not empty. It takes those objects over from what its predecessor published, until they can be read.
 */
export class Inheritance {
  /** By key, the file that an inherited object came from. */
  readonly #files = new Map<string, string>();

  /** Adds to the first listing. Gives the keys of the Secrets and ConfigMaps that were published before. */
  async claim(stream: ClusterStream, listing: ObservedChanges, unknowns: Unknowns): Promise<string[]> {
    const isWhole = unknowns.unreadableFiles.length + unknowns.unreadableKinds.length === 0;
    if (isWhole && ![...listing.values()].some((observed) => observed?.refusal)) return [];
    const referred: string[] = [];
    for (const { key, hash, record, file } of await stream.storedUpdates()) {
      const ref = parseKey(key);
      if (!ref || !hash) continue;
      if (REFERRED_KINDS.includes(ref.kind)) referred.push(key);
      if (listing.has(key) || !isUnknown(key, file, unknowns)) continue;
      listing.set(key, { ...parseRecord(ref, record), file });
      this.#files.set(key, file);
    }
    return referred;
  }

  /** The source has spoken of this object, so it is inherited no longer. */
  forget(key: string): void {
    this.#files.delete(key);
  }

  /** Adds a deletion for each inherited object that has become known to be gone. */
  release(changes: ObservedChanges, unknowns: Unknowns): void {
    for (const [key, file] of this.#files) {
      if (isUnknown(key, file, unknowns)) continue;
      changes.set(key, undefined);
      this.#files.delete(key);
    }
  }
}
