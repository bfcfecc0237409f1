import type { Refusal } from "@chancery/model";
import { type Certificate, fault, timeOf } from "./fault.ts";

export function outOfDate(
  { notBefore, notAfter, issuerNotAfter }: Certificate,
  now: number,
): Refusal | undefined {
  if (now >= Date.parse(notAfter))
    return fault("tls.crt", `the certificate expired at ${timeOf(notAfter)}; renew it`);
  if (issuerNotAfter && now >= Date.parse(issuerNotAfter)) {
    const cure = "replace it with the CA's current one, or renew the certificate";
    return fault("tls.crt", `the intermediate expired at ${timeOf(issuerNotAfter)}; ${cure}`);
  }
  if (now >= Date.parse(notBefore)) return undefined;
  return fault(
    "tls.crt",
    `the certificate is not valid before ${timeOf(notBefore)}; wait until then, or check the issuer's and the builder's clocks`,
  );
}

/** Why the staple is not in date, if there is one. */
export function staleness({ staple }: Certificate, now: number): string | undefined {
  if (!staple) return undefined;
  const { thisUpdate, nextUpdate } = staple;
  if (now >= Date.parse(nextUpdate)) return `went stale at ${timeOf(nextUpdate)}`;
  return now < Date.parse(thisUpdate) ? `is not valid before ${timeOf(thisUpdate)}` : undefined;
}

export function lacksFreshStaple(certificate: Certificate, now: number): Refusal | undefined {
  const stale = certificate.mustStaple && staleness(certificate, now);
  if (!stale) return undefined;
  return fault(
    "tls.ocsp-staple",
    `the OCSP response ${stale}, and the certificate is marked must-staple, so clients that ask for a staple cannot use it; fetch a new response`,
  );
}

/** Every moment at which one of these judgements changes. */
export const momentsOf = ({ notBefore, notAfter, issuerNotAfter, staple }: Certificate): number[] =>
  [notBefore, notAfter, issuerNotAfter, staple?.thisUpdate, staple?.nextUpdate].flatMap((time) =>
    time ? Date.parse(time) : [],
  );
