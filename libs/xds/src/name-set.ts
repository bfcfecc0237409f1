/** Fewer names than this are not worth sharing. */
const MANY = 64;
const NONE: ReadonlySet<string> = new Set();

/** A fleet's proxies ask for much the same thousands of names. This holds them once, for one type. */
export class CommonNames {
  #latest = NONE;

  /** A set that differs from these names by at most a quarter. */
  near(names: readonly string[]): ReadonlySet<string> {
    if (names.length < MANY) return NONE;
    const shared = names.reduce((count, name) => count + Number(this.#latest.has(name)), 0);
    if (shared < 0.75 * Math.max(names.length, this.#latest.size)) this.#latest = new Set(names);
    return this.#latest;
  }
}

/** A set of names, kept as its difference from one that other streams share. */
export class NameSet implements Iterable<string> {
  readonly #common: ReadonlySet<string>;
  readonly #added: Set<string>;
  #dropped: Set<string> | undefined;

  constructor(names: readonly string[], common: CommonNames) {
    this.#common = common.near(names);
    this.#added = new Set(names.filter((name) => !this.#common.has(name)));
    if (this.#common.size === 0) return;
    const wanted = new Set(names);
    for (const name of this.#common) if (!wanted.has(name)) this.delete(name);
  }

  get size(): number {
    return this.#common.size + this.#added.size - (this.#dropped?.size ?? 0);
  }

  has(name: string): boolean {
    return this.#common.has(name) ? !this.#dropped?.has(name) : this.#added.has(name);
  }

  add(name: string): void {
    if (this.#common.has(name)) this.#dropped?.delete(name);
    else this.#added.add(name);
  }

  /** Whether it was there. */
  delete(name: string): boolean {
    if (!this.#common.has(name)) return this.#added.delete(name);
    this.#dropped ??= new Set();
    return this.#dropped.size < this.#dropped.add(name).size;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (const name of this.#common) if (!this.#dropped?.has(name)) yield name;
    yield* this.#added;
  }
}
