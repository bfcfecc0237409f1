type Reads = readonly (Readers | string)[];

const NO_READS: Reads = [];

/** One run of a function for one key, remembered so that it can be run again when what it read changes. */
export class Run {
  readonly key: string;
  /** Where to put the key when that happens. */
  readonly stale: Set<string>;
  /** Each collection that it read, followed by the key. An object for each pair would double their size. */
  reads: Reads = NO_READS;

  constructor(key: string, stale: Set<string>) {
    this.key = key;
    this.stale = stale;
  }

  get hasRead(): boolean {
    return this.reads.length > 0;
  }

  forgetReads(): void {
    const { reads } = this;
    for (let at = 0; at < reads.length; at += 2) (reads[at] as Readers).remove(reads[at + 1] as string, this);
    this.reads = NO_READS;
  }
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
  #run: Run | undefined;
  #rank = 0;
  readonly #reads: (Readers | string)[] = [];

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  track<From, T>(run: Run, rank: number, compute: (value: From, key: string) => T, value: From): T {
    this.#run = run;
    this.#rank = rank;
    this.evaluations++;
    try {
      return compute(value, run.key);
    } finally {
      if (this.#reads.length > 0) run.reads = this.#reads.splice(0);
      this.#run = undefined;
    }
  }

  noteRead(readers: Readers, rank: number, key: string): void {
    if (!this.#run) return;
    if (rank >= this.#rank) {
      throw new Error("A function may read only collections that were declared before its own");
    }
    if (readers.add(key, this.#run)) this.#reads.push(readers, key);
  }
}
