import { type Backend, isPooled, serviceOf, type TlsByCluster } from "@chancery/gateway-api";
import { clusterKeyOf } from "@chancery/model";
import { encode, type Message, pack } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { seconds } from "../duration.ts";
import { clusterName } from "../names.ts";
import { EJECT_UNREACHABLE } from "./failover.ts";
import { secretsOf, transportSockets } from "./upstream-tls.ts";

const HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions";

/** Envoy's default of 1,024 would refuse a backend's 1,025th WebSocket. */
const UNLIMITED = { value: 2 ** 32 - 1 };

export const overHttp2 = (
  options: Message<"envoy.config.core.v3.Http2ProtocolOptions">,
): Record<string, Message<"google.protobuf.Any">> => ({
  [HTTP_OPTIONS]: pack(HTTP_OPTIONS, { explicit_http_config: { http2_protocol_options: options } }),
});

export function renderCluster(backend: Backend, tls: TlsByCluster = new Map()): RenderedResource {
  const name = clusterName(backend);
  const body = encode(MESSAGE_OF.cluster, {
    name,
    type: "EDS",
    eds_cluster_config: { eds_config: ADS },
    connect_timeout: seconds(5),
    per_connection_buffer_limit_bytes: { value: 32 * 1024 },
    lb_policy: "LEAST_REQUEST",
    circuit_breakers: {
      thresholds: [
        {
          max_connections: UNLIMITED,
          max_pending_requests: UNLIMITED,
          max_requests: UNLIMITED,
          ...((isPooled(backend) || backend.isRetried) && { max_retries: UNLIMITED }),
        },
      ],
    },
    ...(isPooled(backend) && { outlier_detection: EJECT_UNREACHABLE }),
    ...(backend.protocol === "h2c" && { typed_extension_protocol_options: overHttp2({}) }),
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
