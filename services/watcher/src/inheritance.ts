import { type ClusterStream, isUnreadable } from "@chancery/bus";
import { parseKey, parseRecord, REFERRED_KINDS } from "@chancery/model";
import type { ObservedChanges } from "./selection.ts";

/**
 * A watcher that starts on a broken file cannot know what the file held, and unknown is not empty.
 * It takes those objects over from what its predecessor published, until the file can be read.
 */
export class Inheritance {
  /** By key, the file that an inherited object came from. */
  readonly #files = new Map<string, string>();

  /** Adds to the first listing. Gives the keys of the Secrets and ConfigMaps that were published before. */
  async claim(
    stream: ClusterStream,
    listing: ObservedChanges,
    unreadableFiles: readonly string[],
  ): Promise<string[]> {
    if (unreadableFiles.length === 0 && ![...listing.values()].some((observed) => observed?.refusal))
      return [];
    const referred: string[] = [];
    for (const { key, hash, record, file } of await stream.storedUpdates()) {
      const ref = parseKey(key);
      if (!ref || !hash) continue;
      if (REFERRED_KINDS.includes(ref.kind)) referred.push(key);
      if (listing.has(key) || !isUnreadable(file, unreadableFiles)) continue;
      listing.set(key, { ...parseRecord(ref, record), file });
      this.#files.set(key, file);
    }
    return referred;
  }

  /** The source has spoken of this object, so it is inherited no longer. */
  forget(key: string): void {
    this.#files.delete(key);
  }

  /** Adds a deletion for each inherited object that its file, now readable or gone, does not hold. */
  release(changes: ObservedChanges, unreadableFiles: readonly string[]): void {
    for (const [key, file] of this.#files) {
      if (isUnreadable(file, unreadableFiles)) continue;
      changes.set(key, undefined);
      this.#files.delete(key);
    }
  }
}
