import type { Change, Changes, Collection, Group, Input, Write } from "./collection.ts";
import { type Filing, GroupTable } from "./group-table.ts";
import { RestrictedTable } from "./restricted-table.ts";
import { InputTable, MapTable, type Table, UnionTable } from "./table.ts";
import { Tracker } from "./tracking.ts";

/**
 * Keyed collections derived from one another by pure functions. A function may `get` from any collection
 * declared before its own, and runs again only when its value, or one that it read, has changed.
 */
export class Graph {
  readonly #tracker = new Tracker();
  readonly #tables: Table<unknown>[] = [];
  #state: "declaring" | "settled" | "unsettled" = "declaring";

  input<V>(): Input<V> {
    return this.#declare(new InputTable<V>(this.#tracker, this.#tables.length));
  }

  /** A value under the same key, or none. */
  map<From, V>(from: Collection<From>, compute: (value: From, key: string) => V | undefined): Collection<V> {
    return this.#declare(new MapTable<From, V>(this.#tracker, this.#tables.length, from, compute));
  }

  /**
   * Files values under new keys: index, fan-out and merge in one. A group's members are in
   * the order of their source keys, then in the order given. Changing one copies the group, so keep groups small.
   */
  group<From, V>(
    from: Collection<From>,
    file: (value: From, key: string) => Iterable<Filing<V>>,
  ): Collection<Group<V>> {
    // A generator must finish while its reads are being tracked.
    const fileAll = (value: From, key: string) => [...file(value, key)];
    return this.#declare(new GroupTable<From, V>(this.#tracker, this.#tables.length, from, fileAll));
  }

  /** The keys of several collections. Where two have the same key, the earlier one gives the value. */
  union<V>(...parts: readonly Collection<V>[]): Collection<V> {
    return this.#declare(new UnionTable<V>(this.#tracker, this.#tables.length, parts));
  }

  /**
   * The values whose owner is a key of `owners`. The others cost no evaluation and no memory, but a new or lost owner
   * costs a look at every value, so this is for owners that seldom come or go.
   */
  restrict<V>(
    from: Collection<V>,
    owners: Collection<unknown>,
    ownerOf: (value: V) => string,
  ): Collection<V> {
    return this.#declare(new RestrictedTable<V>(this.#tracker, this.#tables.length, from, owners, ownerOf));
  }

  /** Settles the graph in one pass. The last write to a key wins. If a function throws, the graph is spent. */
  commit(writes: Iterable<Write>): Changes {
    if (this.#state === "unsettled") throw new Error("An earlier commit did not finish; build a new graph");
    this.#state = "unsettled";

    for (const { input, key, value } of writes) {
      if (!(input instanceof InputTable) || !this.#tables.includes(input)) {
        throw new Error(`The write to ${key} is not for an input of this graph`);
      }
      input.stage(key, value);
    }

    const changes = new Map<Collection<unknown>, readonly Change<unknown>[]>();
    const of = <V>(collection: Collection<V>) => (changes.get(collection) ?? []) as readonly Change<V>[];
    this.#tracker.evaluations = 0;
    for (const table of this.#tables) changes.set(table, table.settle(of));

    this.#state = "settled";
    return { of, evaluations: this.#tracker.evaluations };
  }

  #declare<T extends Table<unknown>>(table: T): T {
    if (this.#state !== "declaring") throw new Error("Declare every collection before the first commit");
    this.#tables.push(table);
    return table;
  }
}
