// Whatever a stream is owed carries its `since`: the last revision up to which the proxy was current for it.
// Sending in order means comparing these.

/** The `since` of an answer to a subscription: the proxy is not known to hold any revision of it. */
export const ASKED = 0;

export function earliest(sinces: Iterable<number>): number {
  let least = Number.POSITIVE_INFINITY;
  for (const since of sinces) least = Math.min(least, since);
  return least;
}
