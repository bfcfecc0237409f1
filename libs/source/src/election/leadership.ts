/** Says which of several replicas may act. */
export interface Leadership {
  /**
   * Defined while this replica leads, and aborted when that ends. Each term has a signal of its own.
   * Read it right before acting: that checks the clock, so a process that wakes from a pause learns it here first.
   */
  readonly term: AbortSignal | undefined;
  /** Follows who leads without standing, so that a dead leader's time runs out while this replica gets ready. */
  observe(): void;
  /** `onChange` is called after a term has begun or ended. */
  start(onChange: () => void): void;
  /** Why this replica could not take over. A standby is ready. */
  unreadyBecause(): string | undefined;
  /** Lets another replica lead at once, so stop acting first. */
  stop(): Promise<void>;
}

/** For a source that has nothing to hold an election with. */
export const UNCONTESTED: Leadership = {
  term: new AbortController().signal,
  observe() {},
  start: (onChange) => onChange(),
  unreadyBecause: () => undefined,
  async stop() {},
};
