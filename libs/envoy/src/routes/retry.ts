import { type Action, isPooled, LONGEST_BACKOFF, type Retry } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { RETRY_UNCONNECTED } from "../clusters/failover.ts";
import { milliseconds } from "../duration.ts";
import { retryUnder } from "../policies/retry.ts";

type RetryPolicy = Message<"envoy.config.route.v3.RetryPolicy">;

const ANOTHER_ENDPOINT: RetryPolicy = {
  retry_host_predicate: [
    {
      name: "previous-hosts",
      typed_config: pack("envoy.extensions.retry.host.previous_hosts.v3.PreviousHostsPredicate", {}),
    },
  ],
  host_selection_retry_max_attempts: 5,
};

const asked = ({ codes, attempts, backoffMs, tryTimeoutMs }: Retry): RetryPolicy => ({
  // A try that times out counts as reset.
  retry_on: "connect-failure,refused-stream,reset,retriable-status-codes",
  retriable_status_codes: [...codes],
  num_retries: { value: attempts },
  ...(tryTimeoutMs > 0 && { per_try_timeout: milliseconds(tryTimeoutMs) }),
  // Envoy draws each wait from zero up to the interval, so the first is the backoff on average.
  retry_back_off: {
    base_interval: milliseconds(Math.max(1, 2 * backoffMs)),
    max_interval: milliseconds(Math.max(1, LONGEST_BACKOFF * backoffMs)),
  },
  ...ANOTHER_ENDPOINT,
});

export function retryPolicy({ retry, shares, settings }: Action): RetryPolicy | undefined {
  if (retry) return asked(retry);
  const isPool = shares.some(({ backend }) => backend && isPooled(backend));
  if (settings?.retry) return { ...retryUnder(settings.retry, isPool), ...ANOTHER_ENDPOINT };
  return isPool ? RETRY_UNCONNECTED : undefined;
}
