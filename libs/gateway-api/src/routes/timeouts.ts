import { type HTTPRouteRule, millisecondsIn } from "@chancery/model";
import type { Retry } from "./retry.ts";

/** No wait between tries is longer than this many times the rule's backoff. */
export const LONGEST_BACKOFF = 4;

/** A century. Envoy refuses a duration of three. */
const LONGEST_MS = 100 * 365 * 24 * 3_600_000;

/** The time that all tries, and the waits between them, can take. */
const allTries = (tryMs: number, { attempts, backoffMs }: Retry) =>
  tryMs && Math.min(tryMs + attempts * (LONGEST_BACKOFF * backoffMs + tryMs), LONGEST_MS);

/**
 * How long a request may take: undefined if the rule does not say, zero if it asks for no limit.
 * `backendRequest` bounds the whole too, since a try's own timer stops once its response begins.
 */
export function timeoutMsOf({ timeouts = {} }: HTTPRouteRule, retry: Retry | undefined): number | undefined {
  const { request, backendRequest } = timeouts;
  if (!request && !backendRequest) return undefined;
  const tryMs = millisecondsIn(backendRequest ?? "0s");
  const limits = [millisecondsIn(request ?? "0s"), retry ? allTries(tryMs, retry) : tryMs].filter(
    (limit) => limit > 0,
  );
  return limits.length > 0 ? Math.min(...limits) : 0;
}
