import type { HoldState } from "@chancery/store";
import type { Holds } from "./holds.ts";

export interface HoldNews {
  readonly state: HoldState;
  /** The standby saved it itself, before a restart. */
  readonly isOwn?: boolean;
  /** The standby has the fleet's proxies, and so runs its rollouts. */
  readonly isServing?: boolean;
}

/** What a standby has heard that the hub holds. It holds that too, and keeps what the hub has not seen or has lost. */
export class HubHolds {
  readonly #holds: Holds;
  #heard: Pick<HoldState, "lineage" | "held"> | undefined;

  constructor(holds: Holds) {
    this.#holds = holds;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#heard?.held ?? {}, key);
  }

  merge({ state, isServing }: HoldNews): void {
    const earlier = this.#heard?.lineage === state.lineage ? this.#heard.held : {};
    this.#heard = state;
    for (const key of Object.keys(earlier)) if (!this.has(key)) this.#holds.lift(key);
    for (const [key, hold] of Object.entries(state.held))
      if (hold.reason !== "rollout" || !isServing) this.#holds.set(key, hold);
  }
}
