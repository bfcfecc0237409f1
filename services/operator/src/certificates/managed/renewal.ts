import { BACKDATE_MS } from "@chancery/certs";
import { hashOf, type ManagedTerms } from "@chancery/model";
import type { Held } from "../held.ts";

/** The share of the rotation window over which renewals are spread. The rest is left for trying again. */
const SPREAD = 0.1;

/**
 * The serial picks the moment, so certificates that were issued together part, and every operator agrees.
 * A leaf that its root's expiry cut short has a window that is shorter in proportion.
 */
export function renewalTimeOf(
  { serial, notBefore, notAfter }: Pick<Held, "serial" | "notBefore" | "notAfter">,
  { duration, renewBefore }: Pick<ManagedTerms, "duration" | "renewBefore">,
): number {
  const end = Date.parse(notAfter);
  const window = (end - Date.parse(notBefore) - BACKDATE_MS) * (renewBefore / duration);
  const chance = Number.parseInt(hashOf(serial).slice(0, 4), 16) / 0x10000;
  return Math.round(end - window * (1 - SPREAD * chance));
}
