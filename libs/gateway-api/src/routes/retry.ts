import { type HTTPRouteRule, millisecondsIn } from "@chancery/model";
import { type Report, unsupported } from "../problem.ts";

/** A request is sent again after these statuses, and whenever it got no answer. */
export interface Retry {
  readonly codes: readonly number[];
  /** Not counting the first try. */
  readonly attempts: number;
  readonly backoffMs: number;
  /** For each try. Zero is no limit. */
  readonly tryTimeoutMs: number;
}

const MOST_ATTEMPTS = 100;

export function resolveRetry(
  { retry, timeouts }: HTTPRouteRule,
  field: string,
  report: Report,
): Retry | undefined {
  if (!retry) return undefined;
  const { codes = [], attempts = 1, backoff = "25ms" } = retry;
  for (const [index, code] of codes.entries()) {
    if (code < 400 || code > 599)
      report(unsupported(`${field}.codes[${index}]`, "write a status from 400 to 599"));
  }
  if (attempts < 1) report(unsupported(`${field}.attempts`, "write at least 1, or remove retry"));
  return {
    codes: [...new Set(codes)],
    attempts: Math.min(attempts, MOST_ATTEMPTS),
    backoffMs: millisecondsIn(backoff),
    tryTimeoutMs: millisecondsIn(timeouts?.backendRequest ?? "0s"),
  };
}
