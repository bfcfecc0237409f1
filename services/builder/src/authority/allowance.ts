export const BURST = 100;
export const PER_SECOND = 10;

/** A token bucket for each cluster, so that one that floods delays no other. */
export class Allowance {
  /** When each bucket will be full again. One that is full is not kept. */
  readonly #fullAt = new Map<string, number>();

  take(cluster: string, now = performance.now()): boolean {
    for (const [name, at] of this.#fullAt) if (at <= now) this.#fullAt.delete(name);
    const fullAt = (this.#fullAt.get(cluster) ?? now) + 1000 / PER_SECOND;
    if (fullAt - now > (BURST * 1000) / PER_SECOND) return false;
    this.#fullAt.set(cluster, fullAt);
    return true;
  }
}
