/** Immutable values by key. Undefined stands for absent. */
export interface Collection<V> {
  /** Inside a `map` or `group` function the read is tracked, even if it finds nothing. */
  get(key: string): V | undefined;
  /** In no particular order. Not for use inside a function: `group` what it needs under one key. */
  entries(): Iterable<[string, V]>;
}

/** Never empty: a group that loses its last member is absent. */
export type Group<V> = readonly [V, ...V[]];

export interface Input<V> extends Collection<V> {
  /** Describes a write. Nothing changes until it is committed. */
  set(key: string, value: V | undefined): Write;
}

export interface Write {
  readonly input: Collection<unknown>;
  readonly key: string;
  readonly value: unknown;
}

export interface Change<V> {
  readonly key: string;
  readonly before: V | undefined;
  readonly after: V | undefined;
}

export interface Changes {
  /** Each key whose value the commit changed, once. */
  of<V>(collection: Collection<V>): readonly Change<V>[];
  /** How many times a function ran: the commit's cost, in a unit that does not depend on the machine. */
  readonly evaluations: number;
}
