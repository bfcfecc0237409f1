import type { Change, Collection } from "./collection.ts";
import { type ChangesOf, Table } from "./table.ts";
import type { Tracker } from "./tracking.ts";

/** It tracks no reads. Instead it goes through all the values again when an owner comes or goes. */
export class RestrictedTable<V> extends Table<V> {
  readonly #from: Collection<V>;
  readonly #owners: Collection<unknown>;
  readonly #ownerOf: (value: V) => string;

  constructor(
    tracker: Tracker,
    rank: number,
    from: Collection<V>,
    owners: Collection<unknown>,
    ownerOf: (value: V) => string,
  ) {
    super(tracker, rank);
    this.#from = from;
    this.#owners = owners;
    this.#ownerOf = ownerOf;
  }

  settle(changesOf: ChangesOf): Change<V>[] {
    const changes: Change<V>[] = [];
    const take = (key: string, value: V | undefined) => {
      const isKept = value !== undefined && this.#owners.get(this.#ownerOf(value)) !== undefined;
      this.put(key, isKept ? value : undefined, changes);
    };
    for (const { key, after } of changesOf(this.#from)) take(key, after);
    if (changesOf(this.#owners).some(({ before, after }) => before === undefined || after === undefined))
      for (const [key, value] of this.#from.entries()) take(key, value);
    return changes;
  }
}
