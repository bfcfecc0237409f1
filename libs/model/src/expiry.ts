const DAY_MS = 86_400_000;
const WARNING_MS = 14 * DAY_MS;
const USUAL_LIFE_MS = 90 * DAY_MS;

/** When a certificate starts to count as expiring: 14 days before its end, or the same share of a shorter life. */
export const expiringFrom = (notBefore: number, notAfter: number): number =>
  notAfter - WARNING_MS * Math.min(1, (notAfter - notBefore) / USUAL_LIFE_MS);
