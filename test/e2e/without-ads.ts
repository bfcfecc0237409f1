// Bootstraps written by hand, as by someone who does not use `chancery bootstrap`.
import { decode, encode } from "@chancery/proto";
import { HTTPS_PORT } from "./hosts.ts";

const typed = (name, fields) => ({ "@type": `type.googleapis.com/envoy.extensions.${name}`, ...fields });

const at = ({ address, port }) => ({ socket_address: { address, port_value: port } });

const staticCluster = (name, server, fields) => ({
  name,
  load_assignment: {
    cluster_name: name,
    endpoints: [{ lb_endpoints: [{ endpoint: { address: at(server) } }] }],
  },
  ...fields,
});

const edgeCluster = (edge) =>
  staticCluster("edge", edge, {
    typed_extension_protocol_options: {
      "envoy.extensions.upstreams.http.v3.HttpProtocolOptions": typed(
        "upstreams.http.v3.HttpProtocolOptions",
        {
          explicit_http_config: { http2_protocol_options: {} },
        },
      ),
    },
  });

const ownStream = (sotw) => ({
  initial_fetch_timeout: "0s",
  api_config_source: {
    api_type: sotw ? "GRPC" : "DELTA_GRPC",
    grpc_services: [{ envoy_grpc: { cluster_name: "edge" } }],
  },
});

function httpsListener(secret, routing, source) {
  const manager = typed("filters.network.http_connection_manager.v3.HttpConnectionManager", {
    stat_prefix: "static",
    http_filters: [{ name: "router", typed_config: typed("filters.http.router.v3.Router") }],
    ...routing,
  });
  const tls = typed("transport_sockets.tls.v3.DownstreamTlsContext", {
    common_tls_context: { tls_certificate_sds_secret_configs: [{ name: secret, sds_config: source }] },
  });
  return {
    address: at({ address: "0.0.0.0", port: HTTPS_PORT }),
    filter_chains: [
      {
        filters: [{ name: "http", typed_config: manager }],
        transport_socket: { name: "tls", typed_config: tls },
      },
    ],
  };
}

/** A static listener and cluster, with only the certificate from the edge. */
export function secretsOnly({ fleet, edge, sotw, secret, backend }) {
  const routes = [{ match: { prefix: "/" }, route: { cluster: "backend" } }];
  const route_config = { virtual_hosts: [{ name: "all", domains: ["*"], routes }] };
  return {
    node: { id: "secrets-only", cluster: fleet },
    static_resources: {
      clusters: [edgeCluster(edge), staticCluster("backend", backend)],
      listeners: [httpsListener(secret, { route_config }, ownStream(sotw))],
    },
  };
}

/** Listeners and clusters each on their own service. What they refer to goes by the source that they name. */
export const separateServices = ({ fleet, edge, sotw }) => ({
  node: { id: "separate-services", cluster: fleet },
  dynamic_resources: { lds_config: ownStream(sotw), cds_config: ownStream(sotw) },
  static_resources: { clusters: [edgeCluster(edge)] },
});

/** Has a forged fleet's listener and cluster name the single-type services in place of ADS. */
export async function leaveAds(fleet, { listener, cluster, sotw }) {
  const source = { ...ownStream(sotw), initial_fetch_timeout: {} };
  const repack = (any, change) => {
    const name = any.type_url.split("/")[1];
    const message = decode(name, any.value);
    change(message);
    any.value = encode(name, message);
  };
  await fleet.edit(cluster, ({ eds_cluster_config }) =>
    Object.assign(eds_cluster_config, { eds_config: source }),
  );
  await fleet.edit(listener, ({ filter_chains }) => {
    for (const { filters, transport_socket } of filter_chains) {
      repack(filters[0].typed_config, ({ rds }) => Object.assign(rds, { config_source: source }));
      repack(transport_socket.typed_config, ({ common_tls_context }) => {
        for (const secret of common_tls_context.tls_certificate_sds_secret_configs)
          secret.sds_config = source;
      });
    }
  });
}
