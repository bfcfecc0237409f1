import { renewalIdOf } from "@chancery/certs";
import type { Held } from "../certificates/held.ts";
import { RemoteFailure } from "../remote/remote-failure.ts";
import type { Ca } from "./protocol/ca.ts";
import type { AcmeRecord } from "./stored/record.ts";
import type { Surroundings } from "./surroundings.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SHORT_LIFETIME_MS = 10 * DAY;
const ASK_MS = { least: MINUTE, usual: 6 * HOUR, most: DAY, afterFailure: HOUR };
/** Advice that is always "now", backdating or a fast clock would otherwise bring orders without pause. */
const LEAST_AGE_MS = HOUR;

type Advice = NonNullable<AcmeRecord["advice"]>;

/** In the window that the CA suggests. Without one, with a third of the lifetime left, or half of a short one. */
export function renewalTimeOf(
  held: Pick<Held, "notBefore" | "notAfter">,
  advice: Advice | undefined,
): number {
  const [start, end] = [Date.parse(held.notBefore), Date.parse(held.notAfter)];
  const lifetime = end - start;
  const wanted = advice?.window
    ? Math.min(advice.window.chosen, start + lifetime * 0.9)
    : start + lifetime * (lifetime < SHORT_LIFETIME_MS ? 1 / 2 : 2 / 3);
  if (!advice) return wanted;
  return Math.max(wanted, advice.since + Math.min(LEAST_AGE_MS, (end - advice.since) / 2));
}

/** Asks for the CA's renewal information (RFC 9773). If that fails, the last advice stands. */
export async function seekAdvice(
  ca: Pick<Ca, "renewalWindow">,
  { chain, serial }: Held,
  last: Advice | undefined,
  { now, log }: Surroundings,
): Promise<Advice> {
  const standing = { serial, since: now(), ...last };
  try {
    const id = renewalIdOf(chain);
    const { window, retryAt = now() + ASK_MS.usual } = (id && (await ca.renewalWindow(id))) || {};
    const askAt = Math.min(Math.max(retryAt, now() + ASK_MS.least), now() + ASK_MS.most);
    // Drawing again from the same window would favour its early part.
    if (!window || (window.start === last?.window?.start && window.end === last.window.end)) {
      return { ...standing, askAt };
    }
    const chosen = Math.round(window.start + Math.random() * (window.end - window.start));
    return { ...standing, askAt, window: { ...window, chosen } };
  } catch (err) {
    if (!(err instanceof RemoteFailure)) throw err;
    log.warn({ err }, "cannot get renewal information from the CA");
    return { ...standing, askAt: Math.max(err.retryAt ?? 0, now() + ASK_MS.afterFailure) };
  }
}
