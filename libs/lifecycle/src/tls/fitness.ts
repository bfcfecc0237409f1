import { pathOf, type TlsLocation } from "./files.ts";
import type { TlsMaterial, TlsPair } from "./material.ts";

/**
 * A server needs a `pair`, one that checks its clients `both`, and a client `either`. Files that a `workload` loads
 * need only be whole: which keys it takes, and whether it reads the CA, is its own affair.
 */
export type TlsNeed = "pair" | "both" | "either" | "workload";

/** Why `next` may not be used, in place of `current` if there is one. */
export function whyUnfit(
  next: TlsMaterial,
  current: TlsMaterial | undefined,
  { location, needs, now }: { location: TlsLocation; needs: TlsNeed; now: number },
): string | undefined {
  const cert = pathOf(location, "cert") ?? "the certificate";
  const ca = pathOf(location, "ca") ?? "the CA bundle";
  // A part that vanishes must not turn off a check, or widen trust to the system's roots.
  if (!next.pair && (needs === "pair" || needs === "both" || current?.pair))
    return `${cert}: is missing or empty; add it and its key`;
  // Where it is not used, it must not hold up a renewal: a move to a public issuer empties it.
  if (!next.ca && (needs === "both" || (needs === "either" && current?.ca)))
    return `${ca}: is missing or empty; add the CA's certificate`;
  if (!next.pair && !next.ca)
    return `${location.dir}: holds neither ca.crt nor tls.crt and tls.key; add them`;

  const fault = next.pair && whyInvalid(next.pair, now);
  return fault && current?.pair && !whyInvalid(current.pair, now) ? `${cert}: ${fault}` : undefined;
}

export function whyInvalid(
  { certificate: { notBefore, notAfter } }: TlsPair,
  now: number,
): string | undefined {
  if (now > Date.parse(notAfter)) return `the certificate expired at ${notAfter}; renew it`;
  if (now < Date.parse(notBefore))
    return `the certificate is not valid before ${notBefore}; check the clocks`;
  return undefined;
}
