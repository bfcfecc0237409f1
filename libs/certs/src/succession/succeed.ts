import type { Refusal, SealedSecret } from "@chancery/model";
import { NO_ALTERNATIVE_NAME, NOT_FOR_SERVERS } from "../acceptance.ts";
import { lacksFreshStaple, momentsOf, outOfDate, staleness } from "./dates.ts";
import { type Certificate, fault } from "./fault.ts";
import { lostIntermediate } from "./lost-intermediate.ts";

type Role = "server" | "client";

export interface Succession {
  /** One of the two that were given: the last good one from now on. */
  readonly kept: SealedSecret;
  /** What is kept, as it is served now: with a warning if it is out of date, and without a stale staple. */
  readonly served: SealedSecret;
  /** Why the candidate is held back, or why clients cannot use what is served. */
  readonly refusal: Refusal | undefined;
  /** When to ask again. Until then, the same two Secrets give the same answer. */
  readonly deadline: number | undefined;
}

/**
 * Decides whether a Secret that passed `checkKeyPair` replaces the last good one. Only a certificate that works is
 * worth protecting: once the last good one has expired, the candidate is served whatever it lacks.
 * With nothing to choose between, give the same Secret twice. One that is only presented to backends need not suit a server.
 */
export function succeed(
  lastGood: SealedSecret,
  candidate: SealedSecret,
  now: number,
  role: Role = "server",
): Succession {
  const [old, next] = [lastGood.certificate, candidate.certificate];
  const isProtected = !unfit(old, now, role);
  const lost = isProtected ? lostIntermediate(old, next, now) : undefined;
  const objection = isProtected ? (unfit(next, now, role) ?? lost?.refusal) : undefined;

  const kept = objection ? lastGood : candidate;
  const moments = [...momentsOf(next), ...(objection ? momentsOf(old) : []), ...(lost ? [lost.until] : [])];
  const ahead = moments.filter((moment) => moment > now);
  return {
    kept,
    served: role === "server" ? asServed(kept, now) : asPresented(asServed(kept, now)),
    refusal: objection ?? lacksFreshStaple(next, now),
    deadline: ahead.length > 0 ? Math.min(...ahead) : undefined,
  };
}

const unfit = (certificate: Certificate, now: number, role: Role): Refusal | undefined =>
  outOfDate(certificate, now) ??
  lacksFreshStaple(certificate, now) ??
  (role === "server" && certificate.notForServers ? fault("tls.crt", NOT_FOR_SERVERS) : undefined);

/** Envoy rejects a must-staple certificate that has no staple, so that one keeps even a stale staple. */
function asServed(secret: SealedSecret, now: number): SealedSecret {
  const { certificate } = secret;
  const stale = certificate.mustStaple ? undefined : staleness(certificate, now);
  const dates = outOfDate(certificate, now);
  const warnings = [
    dates?.message,
    stale && `tls.ocsp-staple is left out, as it ${stale}; fetch a new response, or remove the entry`,
  ].filter((warning) => warning !== undefined);
  if (warnings.length === 0) return secret;
  const staple = stale ? undefined : certificate.staple;
  return {
    ...secret,
    certificate: {
      ...certificate,
      ...(dates && { outOfDate: true }),
      staple,
      warnings: [...warnings, ...certificate.warnings],
    },
  };
}

function asPresented({ certificate, ...secret }: SealedSecret): SealedSecret {
  const warnings = certificate.warnings.filter(
    (text) => text !== NOT_FOR_SERVERS && text !== NO_ALTERNATIVE_NAME,
  );
  return { ...secret, certificate: { ...certificate, warnings } };
}
