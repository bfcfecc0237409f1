import { createHash } from "node:crypto";

/** The same seed gives the same choices. It does not give the same races. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: number | string) {
    this.#seed = `${seed}`;
  }

  /** One whose choices do not depend on when others make theirs. */
  fork(label: string): Random {
    return new Random(`${this.#seed} ${this.#next()} ${label}`);
  }

  between(least: number, most: number): number {
    return least + this.#next() * (most - least);
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#next() * items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.#next() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }

  #next(): number {
    return (
      createHash("sha256")
        .update(`${this.#seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }
}
