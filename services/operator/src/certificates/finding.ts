import type { Held } from "./held.ts";
import type { Outcome } from "./mode.ts";

/** Timers stand still while a machine sleeps, and do not follow its clock when that is set. */
const MAX_REST_MS = 10 * 60_000;
/** For a time that passed while the turn was ending. */
const MIN_REST_MS = 100;

/** Where a turn left a TLSCertificate. */
export interface Finding extends Outcome {
  /** "unknown" if the Secret was not read. */
  readonly held: Held | "unknown" | undefined;
  /** The Secret holds something other than what the spec asks for. */
  readonly isOutdated?: boolean;
  /** The cause of a failure that is worth another try. */
  readonly error?: unknown;
}

/** In milliseconds. A renewal that is under way or failing is already due, so there only `callAt` counts. */
export function nextTurnAfter({ held, renewAt, callAt, progress, failure }: Finding, now: number): number {
  const validity = typeof held === "object" ? [held.notBefore, held.notAfter].map(Date.parse) : [];
  const ahead = [...validity, renewAt ?? 0].filter((time) => time > now);
  const asked = [callAt, progress || failure ? undefined : renewAt].filter((time) => time !== undefined);
  return Math.max(Math.min(now + MAX_REST_MS, ...ahead, ...asked) - now, MIN_REST_MS);
}
