/** What an operator may tune. */
export interface Limits {
  /** Streams admitted each second. A stream's first answers hold its whole fleet, so a herd must take turns. */
  readonly admitRate: number;
  readonly maxStreams: number;
  /** A connection is closed after between half of this and all of it, so that proxies spread to new edges. */
  readonly maxConnectionAgeMs: number;
  /** The longest that moving every proxy away may take. */
  readonly drainMs: number;
  /** How long a fleet stays loaded with no proxy. */
  readonly keepIdleFleetMs: number;
}

/** The flags of `chancery edge` have the same defaults. */
export const DEFAULT_LIMITS: Limits = {
  admitRate: 500,
  maxStreams: 50_000,
  maxConnectionAgeMs: 60 * 60_000,
  drainMs: 15_000,
  // Long enough for a fleet's only proxy to restart while the store is away.
  keepIdleFleetMs: 10 * 60_000,
};
