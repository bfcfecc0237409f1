export interface Stoppable {
  /** Hands its work to others, in a time that it bounds itself. Every part still runs meanwhile. */
  drain?(): Promise<void>;
  stop(): Promise<void>;
}

export interface Service extends Stoppable {
  /** Why it cannot do its job now. Undefined when it can. */
  unreadyBecause(): string | undefined;
}
