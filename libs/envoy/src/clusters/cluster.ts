import { type Backend, isPooled, serviceOf, type TlsByCluster } from "@chancery/gateway-api";
import { clusterKeyOf } from "@chancery/model";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { durationOf } from "../duration.ts";
import { clusterName } from "../names.ts";
import { healthOf } from "./health.ts";
import { httpOptionsOf } from "./http-options.ts";
import { secretsOf, transportSockets } from "./upstream-tls.ts";

/** Envoy's default of 1,024 would refuse a backend's 1,025th WebSocket. */
const atMost = (value = 2 ** 32 - 1) => ({ value });

const ALGORITHMS = {
  LeastRequest: "LEAST_REQUEST",
  RoundRobin: "ROUND_ROBIN",
  Random: "RANDOM",
  Hash: "RING_HASH",
} as const;

function limitsOf(backend: Backend): Message<"envoy.config.cluster.v3.CircuitBreakers.Thresholds"> {
  const { maxConnections, maxPendingRequests, maxRequests, maxRetries } =
    backend.settings?.circuitBreaker ?? {};
  return {
    max_connections: atMost(maxConnections),
    max_pending_requests: atMost(maxPendingRequests),
    max_requests: atMost(maxRequests),
    ...((isPooled(backend) || backend.isRetried || maxRetries) && { max_retries: atMost(maxRetries) }),
  };
}

export function renderCluster(backend: Backend, tls: TlsByCluster = new Map()): RenderedResource {
  const name = clusterName(backend);
  const { connectTimeout = "5s", loadBalancing } = backend.settings ?? {};
  const body = encode(MESSAGE_OF.cluster, {
    name,
    type: "EDS",
    eds_cluster_config: { eds_config: ADS },
    connect_timeout: durationOf(connectTimeout),
    per_connection_buffer_limit_bytes: { value: 32 * 1024 },
    lb_policy: ALGORITHMS[loadBalancing?.algorithm ?? "LeastRequest"],
    circuit_breakers: { thresholds: [limitsOf(backend)] },
    ...healthOf(backend),
    typed_extension_protocol_options: httpOptionsOf(backend),
    ...transportSockets(backend, tls),
  });
  const dependsOn = [
    resourceKey({ type: "endpoints", name }),
    ...Array.from(secretsOf(backend, tls), (name) => resourceKey({ type: "secret", name })).sort(),
  ];
  const origins = backend.sources
    .flatMap((source) => [clusterKeyOf(serviceOf(backend, source)), source.policy ?? []].flat())
    .sort();
  return { type: "cluster", name, body, dependsOn, origins };
}
