export interface Stoppable {
  stop(): Promise<void>;
}

export interface Service extends Stoppable {
  /** Why it cannot do its job now. Undefined when it can. */
  unreadyBecause(): string | undefined;
}
