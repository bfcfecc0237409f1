import type { Table } from "@chancery/store";

/** Keeps a table in the store equal to rows that are computed on demand, and rewrites it if anyone else changes it. */
export class SyncedTable<Row> {
  readonly #table: Table<Row>;
  readonly #keys: () => Iterable<string>;
  readonly #rowOf: (key: string) => Row | undefined;
  #dirty = new Set<string>();
  /** Undefined while the next write must be whole. */
  #version: number | undefined;

  constructor(table: Table<Row>, keys: () => Iterable<string>, rowOf: (key: string) => Row | undefined) {
    this.#table = table;
    this.#keys = keys;
    this.#rowOf = rowOf;
  }

  touch(key: string): void {
    // Until a whole write, there is no need to remember what changed.
    if (this.#version !== undefined) this.#dirty.add(key);
  }

  /** Someone else may have written it. */
  doubt(): void {
    this.#version = undefined;
    this.#dirty.clear();
  }

  /** With nothing to write, this is how a wiped store is noticed. */
  async flush(): Promise<void> {
    const known = this.#version;
    const rows = new Map(
      Array.from(known === undefined ? this.#keys() : this.#dirty, (key) => [key, this.#rowOf(key)]),
    );
    this.#dirty = new Set();
    this.#version = known ?? 0;
    const { before, after } = await this.#table
      .write(rows, known === undefined ? "replace" : "merge")
      .catch((error) => {
        this.doubt();
        throw error;
      });
    if (known === undefined || before === known) {
      this.#version = after;
    } else {
      this.doubt();
      await this.flush();
    }
  }
}
