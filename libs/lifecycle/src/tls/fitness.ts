import { pathOf, type TlsLocation } from "./files.ts";
import type { TlsMaterial, TlsPair } from "./material.ts";

/** A server needs a `pair`, one that checks its clients `both`, and a client `either`. */
export type TlsNeed = "pair" | "both" | "either";

/** Why `next` may not be used, in place of `current` if there is one. */
export function whyUnfit(
  next: TlsMaterial,
  current: TlsMaterial | undefined,
  { location, needs, now }: { location: TlsLocation; needs: TlsNeed; now: number },
): string | undefined {
  const cert = pathOf(location, "cert") ?? "the certificate";
  const ca = pathOf(location, "ca") ?? "the CA bundle";
  // A part that vanishes must not turn off a check, or widen trust to the system's roots.
  if (!next.pair && (needs !== "either" || current?.pair))
    return `${cert}: is missing or empty; add it and its key`;
  if (!next.ca && (needs === "both" || current?.ca))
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
