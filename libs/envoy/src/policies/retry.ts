import type { Resolved, VirtualHost } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { durationOf } from "../duration.ts";

type Entry = VirtualHost["entries"][number];

const IDEMPOTENT = ["GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE"];

/**
 * Envoy's conditions cannot depend on the method. So the methods that are safe to repeat get a route of their
 * own, on which a request that a backend has seen is retried too.
 */
export function withIdempotentApart(entry: Entry): Entry[] {
  const { match, action } = entry;
  const retry = action.settings?.retry;
  if (!retry || retry.nonIdempotent || action.retry || action.shares.length === 0 || match.grpc)
    return [entry];
  const repeating = { ...action, settings: { ...action.settings, retry: { ...retry, nonIdempotent: true } } };
  if (match.method) return [IDEMPOTENT.includes(match.method) ? { ...entry, action: repeating } : entry];
  const method = { type: "RegularExpression", name: ":method", value: IDEMPOTENT.join("|") } as const;
  return [{ ...entry, match: { ...match, headers: [...match.headers, method] }, action: repeating }, entry];
}

/** A pool's failover rests on retrying connections, so no policy switches that off. */
export function retryUnder(
  { attempts, failures, statusCodes, nonIdempotent: mayRepeat, perTryTimeout, backoff }: Resolved["retry"],
  isPool: boolean,
): Message<"envoy.config.route.v3.RetryPolicy"> {
  const codes = mayRepeat ? statusCodes : [];
  const conditions = [
    ...(isPool || failures.includes("ConnectFailure") ? ["connect-failure"] : []),
    ...(failures.includes("Reset") ? ["refused-stream", mayRepeat ? "reset" : "reset-before-request"] : []),
    ...(codes.length > 0 ? ["retriable-status-codes"] : []),
  ];
  return {
    retry_on: conditions.join(","),
    retriable_status_codes: codes,
    num_retries: { value: attempts },
    ...(perTryTimeout && { per_try_timeout: durationOf(perTryTimeout) }),
    retry_back_off: { base_interval: durationOf(backoff) },
  };
}
