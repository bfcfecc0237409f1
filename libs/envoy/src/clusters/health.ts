// How a proxy finds the endpoints to leave out.
import { type Backend, isPooled, type Resolved } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { durationOf, seconds } from "../duration.ts";
import { EJECT_UNREACHABLE } from "./failover.ts";

type Cluster = Message<"envoy.config.cluster.v3.Cluster">;
type HealthCheck = Message<"envoy.config.core.v3.HealthCheck">;

/** A Gateway's check reaches backends of every kind. One that cannot speak its protocol is only connected to. */
function probe(check: Resolved["healthCheck"], { name, namespace, protocol }: Backend): HealthCheck {
  // Envoy's default is the cluster's name, which is no host name.
  const { host = `${name}.${namespace}.svc`, path = "/", statusCodes } = check;
  if (check.protocol === "GRPC" && protocol === "h2c") return { grpc_health_check: { authority: host } };
  if (check.protocol !== "HTTP" || (protocol !== "http1" && protocol !== "h2c"))
    return { tcp_health_check: {} };
  return {
    http_health_check: {
      host,
      path,
      codec_client_type: protocol === "h2c" ? "HTTP2" : "HTTP1",
      expected_statuses: statusCodes?.map((code) => ({ start: code, end: code + 1 })) ?? [
        { start: 200, end: 300 },
      ],
    },
  };
}

const checking = (check: Resolved["healthCheck"], backend: Backend): Cluster => ({
  health_checks: [
    {
      ...probe(check, backend),
      timeout: durationOf(check.timeout),
      interval: durationOf(check.interval),
      no_traffic_interval: durationOf(check.interval),
      unhealthy_threshold: { value: check.unhealthyAfter },
      healthy_threshold: { value: check.healthyAfter },
    },
  ],
  // Or a pod that is shutting down would get requests for as long as it passes.
  ignore_health_on_host_removal: true,
});

function ejecting(backend: Backend): Cluster["outlier_detection"] {
  const failover = isPooled(backend) ? EJECT_UNREACHABLE : undefined;
  const asked = backend.settings?.outlierDetection;
  if (!asked) return failover;
  return {
    ...failover,
    consecutive_5xx: { value: asked.consecutiveErrors },
    enforcing_consecutive_5xx: { value: 100 },
    enforcing_success_rate: { value: 0 },
    max_ejection_percent: { value: asked.maxEjectedPercent },
    interval: seconds(1),
    base_ejection_time: durationOf(asked.ejectFor),
    max_ejection_time: undefined,
  };
}

export function healthOf(backend: Backend): Cluster {
  const { healthCheck, outlierDetection } = backend.settings ?? {};
  return {
    outlier_detection: ejecting(backend),
    ...(healthCheck && checking(healthCheck, backend)),
    // Left alone, Envoy sends to all endpoints again once half are out. Ejection may still not leave it with none.
    ...((healthCheck || outlierDetection) && {
      common_lb_config: { healthy_panic_threshold: { value: healthCheck ? 0 : 1 } },
    }),
  };
}
