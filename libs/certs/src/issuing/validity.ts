export type Lifetime = ({ readonly lifetimeDays: number } | { readonly lifetimeSeconds: number }) & {
  /** When the lifetime begins, in milliseconds since 1970. */
  readonly now?: number;
};

/** So that a peer whose clock is behind accepts a new certificate. */
export const BACKDATE_MS = 5 * 60_000;

/** X.509 keeps whole seconds. Rounding up gives even the shortest lifetime in full. */
export function validityOf(lifetime: Lifetime, latestEnd = Number.POSITIVE_INFINITY) {
  const seconds = "lifetimeDays" in lifetime ? lifetime.lifetimeDays * 86_400 : lifetime.lifetimeSeconds;
  const start = Math.ceil((lifetime.now ?? Date.now()) / 1000) * 1000;
  return {
    notBefore: new Date(start - BACKDATE_MS),
    notAfter: new Date(Math.min(start + seconds * 1000, latestEnd)),
  };
}
