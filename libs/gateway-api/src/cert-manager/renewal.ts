import type { Certificate, SealedSecret } from "@chancery/model";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DEFAULT_LIFETIME = 90 * DAY;
const SAFE_MARGIN = 30 * DAY;

const MILLISECONDS_IN: Record<string, number> = { h: HOUR, m: 60_000, s: 1000, ms: 1 };

/** Go's notation. cert-manager's webhook refuses any other, so that is not reported here. */
function millisecondsIn(duration = ""): number | undefined {
  const parts = [...duration.matchAll(/(\d+(?:\.\d*)?|\.\d+)(ms|h|m|s)/g)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== duration) return undefined;
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (MILLISECONDS_IN[unit] ?? 0), 0);
}

function inWords(milliseconds: number): string {
  const [unit, size] = milliseconds >= 2 * DAY ? ["days", DAY] : ["hours", HOUR];
  return `${Math.floor((10 * milliseconds) / size) / 10} ${unit}`;
}

/** Undefined for a third of the lifetime or more. That is the default, also in place of a margin that is too long. */
function marginOf({ renewBefore, renewBeforePercentage }: Certificate["spec"], lifetime: number) {
  const fixed = millisecondsIn(renewBefore);
  if (fixed && fixed < lifetime) return { field: "spec.renewBefore", margin: fixed };
  // A percentage is a whole number, so 33 stands for a third.
  if (!renewBeforePercentage || renewBeforePercentage >= 33) return undefined;
  return { field: "spec.renewBeforePercentage", margin: (lifetime * renewBeforePercentage) / 100 };
}

/** Warns of a Certificate that leaves too little time to notice and repair a failing renewal. */
export function renewalAdvice({ spec }: Certificate, issued?: SealedSecret) {
  // An ACME issuer sets the lifetime itself, whatever was asked for.
  const lifetime = issued
    ? Date.parse(issued.certificate.notAfter) - Date.parse(issued.certificate.notBefore)
    : (millisecondsIn(spec.duration) ?? DEFAULT_LIFETIME);
  // Whole hours, since issuers backdate a little or count the last second.
  const wanted = Math.min(SAFE_MARGIN, Math.floor(lifetime / 3 / HOUR) * HOUR || lifetime / 3);
  const chosen = marginOf(spec, lifetime);
  if (!chosen || chosen.margin >= wanted) return [];
  const message =
    `${chosen.field}: renewal starts only ${inWords(chosen.margin)} before expiry; ` +
    `leave at least ${inWords(wanted)} to repair a failure, or remove the field`;
  return [{ reason: "LateRenewal", message }];
}
