import type { Form } from "@chancery/model";

export interface Suspect {
  readonly key: string;
  /** The form that is on trial. */
  readonly tried: Form;
  /** What to serve in its place. */
  readonly fallback: Form;
}

/**
 * Finds the first of some changes that makes a proxy refuse. All of them together do. It begins with none of them,
 * and if that is refused too, goes on to the next list of suspects.
 */
export class Bisection {
  readonly #lists: (readonly Suspect[])[];
  /** So many are known to be accepted, and so many to be refused. */
  #good: number | undefined;
  #bad = 0;

  constructor(lists: readonly (readonly Suspect[])[]) {
    this.#lists = lists.filter((list) => list.length > 0);
    this.#bad = this.#suspects.length;
  }

  get isOver(): boolean {
    return this.#suspects.length === 0 || this.culprit !== undefined;
  }

  get culprit(): Suspect | undefined {
    return this.#good === this.#bad - 1 ? this.#suspects[this.#good] : undefined;
  }

  /** The forms to try next. */
  get forms(): [key: string, form: Form][] {
    return this.#suspects.map(({ key, tried, fallback }, index) => [
      key,
      index < this.#applied ? tried : fallback,
    ]);
  }

  learn(isAccepted: boolean): void {
    if (isAccepted) this.#good = this.#applied;
    else if (this.#good !== undefined) this.#bad = this.#applied;
    else {
      this.#lists.shift();
      this.#bad = this.#suspects.length;
    }
  }

  get #suspects(): readonly Suspect[] {
    return this.#lists[0] ?? [];
  }

  get #applied(): number {
    return this.#good === undefined ? 0 : (this.#good + this.#bad) >> 1;
  }
}
