/** One run of a function for one key, remembered so that it can be run again when what it read changes. */
export interface Run {
  readonly key: string;
  /** Where to put the key when that happens. */
  readonly stale: Set<string>;
  reads: readonly Read[];
}

export interface Read {
  readonly readers: Readers;
  readonly key: string;
}

/** Who has read each key of one collection. Most keys have one reader, and a Set for each would triple the heap. */
export class Readers {
  readonly #byKey = new Map<string, Run | Set<Run>>();

  /** False if the run had read this key already. */
  add(key: string, run: Run): boolean {
    const known = this.#byKey.get(key);
    if (known instanceof Set) return known.size < known.add(run).size;
    if (known === run) return false;
    this.#byKey.set(key, known ? new Set([known, run]) : run);
    return true;
  }

  remove(key: string, run: Run): void {
    const known = this.#byKey.get(key);
    if (known instanceof Set) known.delete(run);
    if (known === run || (known instanceof Set && known.size === 0)) this.#byKey.delete(key);
  }

  invalidate(key: string): void {
    const known = this.#byKey.get(key);
    if (known instanceof Set) for (const run of known) run.stale.add(run.key);
    else known?.stale.add(known.key);
  }
}

/** Knows which function of a graph is running, and collects its reads. */
export class Tracker {
  evaluations = 0;
  #current: { readonly run: Run; readonly rank: number; readonly reads: Read[] } | undefined;

  get isRunning(): boolean {
    return this.#current !== undefined;
  }

  track<T>(run: Run, rank: number, body: () => T): T {
    const reads: Read[] = [];
    this.#current = { run, rank, reads };
    this.evaluations++;
    try {
      return body();
    } finally {
      // A copy has no spare capacity.
      run.reads = reads.slice();
      this.#current = undefined;
    }
  }

  noteRead(readers: Readers, rank: number, key: string): void {
    const current = this.#current;
    if (!current) return;
    if (rank >= current.rank) {
      throw new Error("A function may read only collections that were declared before its own");
    }
    if (readers.add(key, current.run)) current.reads.push({ readers, key });
  }
}
