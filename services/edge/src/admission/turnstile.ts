/** The queue holds as many as will be admitted in this long. Any more are better off at another edge. */
const LONGEST_WAIT_SECONDS = 10;

/** Lets entrants through in order, at a steady rate. After a lull, one second's worth pass at once. */
export class Turnstile {
  readonly #rate: number;
  readonly #waiting = new Set<() => void>();
  #turns: number;
  #countedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;

  constructor(perSecond: number) {
    this.#rate = perSecond;
    this.#turns = perSecond;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  get isFull(): boolean {
    return this.waiting >= this.#rate * LONGEST_WAIT_SECONDS;
  }

  /** Calls `enter` in its turn, which may be now. Returns how to leave the queue. */
  queue(enter: () => void): () => void {
    this.#waiting.add(enter);
    this.#turn();
    return () => void this.#waiting.delete(enter);
  }

  #turn(): void {
    const now = performance.now();
    this.#turns = Math.min(this.#rate, this.#turns + ((now - this.#countedAt) * this.#rate) / 1000);
    this.#countedAt = now;
    for (const enter of this.#waiting) {
      if (this.#turns < 1) break;
      this.#turns--;
      this.#waiting.delete(enter);
      enter();
    }
    if (this.waiting === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#turn();
    }, 1000 / this.#rate).unref();
  }
}
