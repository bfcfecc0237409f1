import { isDeepStrictEqual } from "node:util";
import { keyOf, type ObjectRef } from "@chancery/model";
import type { SourceChanges, SourcedRecord } from "./source.ts";

/** An object's present state: a record, or none if it is gone. */
export interface Observation {
  readonly ref: ObjectRef;
  readonly record?: SourcedRecord;
}

/** Remembers what a source's listener has been told, and tells it only what differs. */
export class Ledger {
  readonly #told = new Map<string, SourcedRecord>();
  readonly #untold = new Map<string, Observation>();
  #toldUnreadable: readonly string[] | undefined;

  observe(observations: Iterable<Observation>): void {
    for (const observation of observations) {
      const key = keyOf(observation.ref);
      if (isDeepStrictEqual(this.#told.get(key), observation.record)) this.#untold.delete(key);
      else this.#untold.set(key, observation);
    }
  }

  /** How a complete listing of the objects in scope differs from all that was observed before. */
  differences(listing: readonly SourcedRecord[], inScope = (_: ObjectRef) => true): Observation[] {
    const known = new Map(this.#told);
    for (const [key, { record }] of this.#untold) {
      if (record) known.set(key, record);
      else known.delete(key);
    }
    const changed: Observation[] = [];
    for (const record of listing) {
      const key = keyOf(record.ref);
      if (!isDeepStrictEqual(known.get(key), record)) changed.push({ ref: record.ref, record });
      known.delete(key);
    }
    const gone = [...known.values()].filter(({ ref }) => inScope(ref));
    return [...changed, ...gone.map(({ ref }) => ({ ref }))];
  }

  /** The first call always tells. If the listener throws, the next call tells it the same again. */
  tell(listener: (changes: SourceChanges) => void, unreadableFiles: readonly string[] = []): void {
    if (this.#untold.size === 0 && isDeepStrictEqual(this.#toldUnreadable, unreadableFiles)) return;
    const untold = [...this.#untold.values()];
    listener({
      upserts: untold.flatMap(({ record }) => record ?? []),
      deletions: untold.flatMap(({ ref, record }) => (record ? [] : ref)),
      unreadableFiles,
    });
    for (const [key, { record }] of this.#untold) {
      if (record) this.#told.set(key, record);
      else this.#told.delete(key);
    }
    this.#untold.clear();
    this.#toldUnreadable = unreadableFiles;
  }
}
