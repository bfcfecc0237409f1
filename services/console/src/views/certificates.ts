import { expiringFrom } from "@chancery/model";
import type {
  Certificate,
  CertificateCounts,
  CertificateState,
  ExpiryBucket,
  ServedCertificate,
} from "../api/index.ts";
import type { NamedState } from "./facts.ts";
import { alphabetically, keyOfObject } from "./names.ts";
import { DAY_MS, roughly } from "./words.ts";

const TIMELINE_DAYS = 90;

function stateOf(served: ServedCertificate | undefined, now: number): CertificateState {
  if (!served) return "refused";
  if (served.notAfter <= now) return "expired";
  return now > expiringFrom(served.notBefore, served.notAfter) ? "expiring" : "valid";
}

export function certificateOf({ object, state }: NamedState, now: number): Certificate {
  const served = state.certificate && { ...state.certificate, names: [...state.certificate.names] };
  return {
    object,
    state: stateOf(served, now),
    served,
    refusal: state.refusal || undefined,
    fleets: [...state.fleets],
  };
}

const expiryOf = ({ served }: Certificate): number => served?.notAfter ?? 0;

/** Those with nothing served, then soonest expiry first. */
export const certificatesOf = (secrets: readonly NamedState[], now: number): Certificate[] =>
  secrets
    .map((secret) => certificateOf(secret, now))
    .sort(
      (a, b) => expiryOf(a) - expiryOf(b) || alphabetically(keyOfObject(a.object), keyOfObject(b.object)),
    );

export function expiryInWords(certificate: Certificate, now: number): string {
  const left = expiryOf(certificate) - now;
  return left > 0 ? `expires in ${roughly(left)}` : `expired ${roughly(-left)} ago`;
}

export function countCertificates(certificates: readonly Certificate[]): CertificateCounts {
  const counts = { total: certificates.length, refused: 0, expired: 0, expiring: 0, valid: 0 };
  for (const { state } of certificates) counts[state]++;
  return counts;
}

export function expiryTimeline(certificates: readonly Certificate[], now: number): ExpiryBucket[] {
  const today = now - (now % DAY_MS);
  const midnights = Array.from({ length: TIMELINE_DAYS + 1 }, (_, day) => today + day * DAY_MS);
  const buckets = [undefined, ...midnights].map((from, at) => ({
    from,
    to: midnights[at],
    count: 0,
    urgent: 0,
  }));
  for (const { served, state } of certificates) {
    if (!served) continue;
    const day = Math.floor((served.notAfter - today) / DAY_MS);
    const bucket = buckets[Math.max(-1, Math.min(day, TIMELINE_DAYS)) + 1];
    if (!bucket) continue;
    bucket.count++;
    if (state !== "valid") bucket.urgent++;
  }
  return buckets;
}
