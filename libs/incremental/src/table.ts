import type { Change, Collection, Input, Write } from "./collection.ts";
import { equal } from "./equal.ts";
import { Readers, Run, type Tracker } from "./tracking.ts";

/** What every collection is: values, and who has read them. Tables settle in the order of their rank. */
export abstract class Table<V> implements Collection<V> {
  protected readonly values = new Map<string, V>();
  protected readonly tracker: Tracker;
  protected readonly rank: number;
  readonly #readers = new Readers();

  constructor(tracker: Tracker, rank: number) {
    this.tracker = tracker;
    this.rank = rank;
  }

  /** Catches up with the tables before it, which have settled, and says what changed here. */
  abstract settle(changesOf: ChangesOf): Change<V>[];

  get(key: string): V | undefined {
    this.tracker.noteRead(this.#readers, this.rank, key);
    return this.values.get(key);
  }

  entries(): Iterable<[string, V]> {
    if (this.tracker.isRunning) throw new Error("A function cannot list a collection; group it instead");
    return this.values.entries();
  }

  /** An equal value leaves the old one in place, so that later comparisons end at its identity. */
  protected put(key: string, after: V | undefined, changes: Change<V>[]): void {
    const before = this.values.get(key);
    if (equal(before, after)) return;
    if (after === undefined) this.values.delete(key);
    else this.values.set(key, after);
    this.#readers.invalidate(key);
    changes.push({ key, before, after });
  }
}

export type ChangesOf = <V>(collection: Collection<V>) => readonly Change<V>[];

export class InputTable<V> extends Table<V> implements Input<V> {
  readonly #staged = new Map<string, V | undefined>();

  set(key: string, value: V | undefined): Write {
    return { input: this, key, value };
  }

  stage(key: string, value: V | undefined): void {
    this.#staged.set(key, value);
  }

  settle(): Change<V>[] {
    const changes: Change<V>[] = [];
    for (const [key, value] of this.#staged) this.put(key, value, changes);
    this.#staged.clear();
    return changes;
  }
}

/** A table that runs a function over each value of another. */
export abstract class DerivedTable<From, Result, V> extends Table<V> {
  readonly #from: Collection<From>;
  readonly #compute: (value: From, key: string) => Result;
  /** Only the runs that read something. */
  readonly #runs = new Map<string, Run>();
  readonly #stale = new Set<string>();

  constructor(
    tracker: Tracker,
    rank: number,
    from: Collection<From>,
    compute: (value: From, key: string) => Result,
  ) {
    super(tracker, rank);
    this.#from = from;
    this.#compute = compute;
  }

  /** Runs the function for each key that needs it. The result is undefined for a key that has gone. */
  protected recompute(changesOf: ChangesOf, take: (key: string, result: Result | undefined) => void): void {
    for (const { key, after } of changesOf(this.#from)) {
      this.#stale.delete(key);
      take(key, this.#run(key, after));
    }
    if (this.#stale.size === 0) return;
    for (const key of this.#stale) take(key, this.#run(key, this.#from.get(key)));
    this.#stale.clear();
  }

  #run(key: string, value: From | undefined): Result | undefined {
    const earlier = this.#runs.get(key);
    earlier?.forgetReads();
    const run = earlier ?? new Run(key, this.#stale);
    const result = value === undefined ? undefined : this.tracker.track(run, this.rank, this.#compute, value);
    if (run.hasRead) this.#runs.set(key, run);
    else if (earlier) this.#runs.delete(key);
    return result;
  }
}

export class MapTable<From, V> extends DerivedTable<From, V | undefined, V> {
  settle(changesOf: ChangesOf): Change<V>[] {
    const changes: Change<V>[] = [];
    this.recompute(changesOf, (key, result) => this.put(key, result, changes));
    return changes;
  }
}

export class UnionTable<V> extends Table<V> {
  readonly #parts: readonly Collection<V>[];

  constructor(tracker: Tracker, rank: number, parts: readonly Collection<V>[]) {
    super(tracker, rank);
    this.#parts = parts;
  }

  settle(changesOf: ChangesOf): Change<V>[] {
    const changes: Change<V>[] = [];
    for (const { key } of this.#parts.flatMap((part) => changesOf(part))) {
      this.put(key, this.#parts.find((part) => part.get(key) !== undefined)?.get(key), changes);
    }
    return changes;
  }
}
