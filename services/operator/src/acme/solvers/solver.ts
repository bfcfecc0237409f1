/** One name that the CA wants proved. */
export interface Demand {
  /** Without the `*.` of a wildcard. */
  readonly hostname: string;
  readonly token: string;
  readonly keyAuthorization: string;
}

export interface Delay {
  readonly message: string;
  /** Given if waiting will not end it. */
  readonly reason?: string;
}

/** Puts one order's proofs where the CA will look. Each call may be repeated safely. */
export interface Solver {
  present(): Promise<void>;
  /** Why the CA could not yet find them all. */
  delay(): Promise<Delay | undefined>;
  withdraw(): Promise<void>;
}
