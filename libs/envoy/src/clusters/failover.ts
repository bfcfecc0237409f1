// A cluster that is down cannot say that its endpoints are, so a proxy must find out for itself.
import type { Message } from "@chancery/proto";
import { seconds } from "../duration.ts";

const FAILURES_TO_EJECT = 2;

/** Only an endpoint that cannot be talked to is ejected, never one for its answers. */
export const EJECT_UNREACHABLE: Message<"envoy.config.cluster.v3.OutlierDetection"> = {
  split_external_local_origin_errors: true,
  consecutive_local_origin_failure: { value: FAILURES_TO_EJECT },
  enforcing_consecutive_5xx: { value: 0 },
  enforcing_success_rate: { value: 0 },
  enforcing_local_origin_success_rate: { value: 0 },
  max_ejection_percent: { value: 100 },
  interval: seconds(1),
  base_ejection_time: seconds(10),
  max_ejection_time: seconds(60),
};

/** A request that never got a connection is safe to send again, whatever its method. */
export const RETRY_UNCONNECTED: Message<"envoy.config.route.v3.RetryPolicy"> = {
  retry_on: "connect-failure",
  num_retries: { value: 2 * FAILURES_TO_EJECT },
};
