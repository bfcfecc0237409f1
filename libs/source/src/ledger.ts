import { isDeepStrictEqual } from "node:util";
import { keyOf, type ObjectRef } from "@chancery/model";
import type { SourceChanges, UnreadKinds } from "./source.ts";

/** Whatever is kept of one object. */
export interface Named {
  readonly ref: ObjectRef;
}

/** An object's present state: a record, or none if it is gone. */
export interface Observation<Item> {
  readonly ref: ObjectRef;
  readonly record?: Item;
}

/** Remembers what a source's listener has been told, and tells it only what differs. */
export class Ledger<Item extends Named> {
  readonly #told = new Map<string, Item>();
  readonly #untold = new Map<string, Observation<Item>>();
  #toldGaps: object | undefined;

  observe(observations: Iterable<Observation<Item>>): void {
    for (const observation of observations) {
      const key = keyOf(observation.ref);
      if (isDeepStrictEqual(this.#told.get(key), observation.record)) this.#untold.delete(key);
      else this.#untold.set(key, observation);
    }
  }

  /** How a complete listing of the objects in scope differs from all that was observed before. */
  differences(listing: readonly Item[], inScope = (_: ObjectRef) => true): Observation<Item>[] {
    const known = new Map<string, Item>();
    this.#told.forEach((record, key) => {
      if (inScope(record.ref)) known.set(key, record);
    });
    for (const [key, { record }] of this.#untold) {
      if (record && inScope(record.ref)) known.set(key, record);
      else known.delete(key);
    }
    const changed: Observation<Item>[] = [];
    for (const record of listing) {
      const key = keyOf(record.ref);
      if (!isDeepStrictEqual(known.get(key), record)) changed.push({ ref: record.ref, record });
      known.delete(key);
    }
    return [...changed, ...Array.from(known.values(), ({ ref }) => ({ ref }))];
  }

  /** The first call always tells. If the listener throws, the next call tells it the same again. */
  tell(
    listener: (changes: SourceChanges<Item>) => void,
    unreadableFiles: readonly string[] = [],
    kinds?: UnreadKinds,
  ): void {
    const gaps = { unreadableFiles, ...kinds };
    if (this.#untold.size === 0 && isDeepStrictEqual(this.#toldGaps, gaps)) return;
    const untold = [...this.#untold.values()];
    listener({
      upserts: untold.flatMap(({ record }) => record ?? []),
      deletions: untold.flatMap(({ ref, record }) => (record ? [] : ref)),
      ...gaps,
    });
    for (const [key, { record }] of this.#untold) {
      if (record) this.#told.set(key, record);
      else this.#told.delete(key);
    }
    this.#untold.clear();
    this.#toldGaps = gaps;
  }
}
