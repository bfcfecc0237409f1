import { hash } from "node:crypto";
import type { Snapshots } from "@chancery/store";

/** A dead builder's fleets are taken within the sum of the two. */
export const LEASE = { lifeMs: 3_000, renewEveryMs: 1_000 };

/** Rendezvous hashing: when a builder comes or goes, only the fleets that it ranks highest for move. Never 0. */
export const rankOf = (fleet: string, builder: string): number =>
  1 + Number.parseInt(hash("sha256", `${fleet} ${builder}`).slice(0, 12), 16);

/** One builder's hold on one fleet. The store fences commits by it; all else that an owner writes asks `isHeld`. */
export class Lease {
  readonly #fleet: string;
  readonly #owner: string;
  readonly #snapshots: Snapshots;
  readonly #rank: number;
  /** When the claim that was last granted was sent, so the lease ends here no later than in the store. */
  #claimedAt = Number.NEGATIVE_INFINITY;
  #isDoubted = false;

  constructor(fleet: string, owner: string, snapshots: Snapshots) {
    this.#fleet = fleet;
    this.#owner = owner;
    this.#snapshots = snapshots;
    this.#rank = rankOf(fleet, owner);
  }

  /** False after a pause that outlasted it, even before the store has said so. */
  get isHeld(): boolean {
    return performance.now() - this.#claimedAt < LEASE.lifeMs;
  }

  /** So young that a commit need not wait for another claim. */
  get isFresh(): boolean {
    return !this.#isDoubted && performance.now() - this.#claimedAt < LEASE.renewEveryMs / 2;
  }

  /** Gives the head's revision. A builder that is not fit has the fleet only while no fit one wants it. */
  async claim(isFit: boolean): Promise<number> {
    const sentAt = performance.now();
    this.#isDoubted = false;
    const rank = isFit ? this.#rank : 0;
    const { owned, revision } = await this.#snapshots.claim(this.#fleet, this.#owner, LEASE.lifeMs, rank);
    this.#claimedAt = owned ? sentAt : Number.NEGATIVE_INFINITY;
    return revision;
  }

  doubt(): void {
    this.#isDoubted = true;
  }

  lose(): void {
    this.#claimedAt = Number.NEGATIVE_INFINITY;
  }

  async release(): Promise<void> {
    this.lose();
    // Only to spare the next builder the wait: the lease ends by itself.
    await this.#snapshots.release(this.#fleet, this.#owner).catch(() => {});
  }
}
