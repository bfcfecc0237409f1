import { type Backend, type BackendTls, isPooled, type TlsByCluster } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { type MESSAGE_OF, secretName } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { trustName } from "../trust.ts";

type Socket = Message<"envoy.config.core.v3.TransportSocket">;

/** Only the protocol that the proxy will speak: an offer of both would let a backend pick HTTP/2 for a WebSocket. */
const ALPN: Partial<Record<Backend["protocol"], string[]>> = { http1: ["http/1.1"], h2c: ["h2"] };

const PLAIN: Socket = {
  name: "plain",
  typed_config: pack("envoy.extensions.transport_sockets.raw_buffer.v3.RawBuffer", {}),
};

const inCluster = (cluster: string): Message<"google.protobuf.Struct"> => ({
  fields: { member: { stringValue: cluster } },
});

/** On an endpoint, picks the socket of its cluster. */
export const socketLabel = (cluster: string): Message<"envoy.config.core.v3.Metadata"> => ({
  filter_metadata: { "envoy.transport_socket_match": inCluster(cluster) },
});

/** In a pool, each cluster's policy governs its own endpoints. One that bears no label never gets plain text. */
export function transportSockets(
  backend: Backend,
  tlsByCluster: TlsByCluster,
): Message<typeof MESSAGE_OF.cluster> {
  const [first] = tlsByCluster.values();
  if (!first) return {};
  const matches = (isPooled(backend) ? backend.sources : []).map(({ cluster }) => {
    const tls = tlsByCluster.get(cluster);
    return { name: cluster, match: inCluster(cluster), transport_socket: tls ? secure(backend, tls) : PLAIN };
  });
  return { transport_socket: secure(backend, first), transport_socket_matches: matches };
}

export const secretsOf = ({ client }: Backend, tlsByCluster: TlsByCluster): Set<string> =>
  new Set([
    ...Array.from(tlsByCluster.values(), ({ trust }) => trustName(trust)),
    ...(client ? [secretName(client)] : []),
  ]);

export const secure = (
  { protocol, client }: Pick<Backend, "protocol" | "client">,
  { sni, names, trust, minVersion }: BackendTls,
): Socket => ({
  name: "tls",
  typed_config: pack("envoy.extensions.transport_sockets.tls.v3.UpstreamTlsContext", {
    sni,
    common_tls_context: {
      tls_params: {
        tls_minimum_protocol_version: minVersion === "1.3" ? "TLSv1_3" : "TLSv1_2",
        // As a client, Envoy stops at 1.2 unless told.
        tls_maximum_protocol_version: "TLSv1_3",
      },
      alpn_protocols: ALPN[protocol] ?? [],
      tls_certificate_sds_secret_configs: client ? [{ name: secretName(client), sds_config: ADS }] : [],
      combined_validation_context: {
        default_validation_context: {
          match_typed_subject_alt_names: names.map(({ type, value }) => ({
            san_type: type,
            matcher: { exact: value },
          })),
        },
        validation_context_sds_secret_config: { name: trustName(trust), sds_config: ADS },
      },
    },
  }),
});
