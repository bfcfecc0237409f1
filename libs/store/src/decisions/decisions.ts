import type { Stoppable } from "@chancery/lifecycle";

/** The latest word on one subject, such as whether a proxy is revoked. Undoing one is a later decision. */
export interface Decision {
  readonly subject: string;
  /** Empty once it is undone. */
  readonly value: string;
  /** The higher turn wins. */
  readonly turn: number;
  /** On the hub's clock. Within a turn, the first to decide wins. */
  readonly madeAt: number;
}

export interface StoredDecisions {
  /** Differs whenever the decisions do, also after a wipe or a rewind. */
  readonly version: string;
  readonly decisions: readonly Decision[];
}

/**
 * What the whole hub must agree on. Any two copies merge to the same result in any order, so whoever remembers a
 * decision may write it back, and an older copy undoes nothing.
 */
export interface Decisions {
  /** Keeps those that outrank what is stored. */
  record(decisions: readonly Decision[]): Promise<void>;
  /** Undefined if they are still at that version. */
  read(version?: string): Promise<StoredDecisions | undefined>;
  /** Only a hint, which may be lost: poll too. */
  onChange(listener: () => void): Stoppable;
}

export const outranks = (one: Decision, other: Decision | undefined): boolean =>
  !other || (one.turn - other.turn || other.madeAt - one.madeAt || Number(one.value > other.value)) > 0;
