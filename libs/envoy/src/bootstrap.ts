import { isIP } from "node:net";
import { MAX_REGEX_PROGRAM_SIZE } from "@chancery/gateway-api";
import { encode, type Json, type Message, pack, toJson } from "@chancery/proto";
import { CLUSTER_HEALTH_PREFIX, homeOf, STANDBY_FIELD } from "@chancery/xds";
import { socketAddress } from "./address.ts";
import { ADS } from "./ads.ts";
import { adminCluster, opsListener } from "./bootstrap-ops.ts";
import { type BootstrapTls, mutualTls, withoutBrackets } from "./bootstrap-tls.ts";
import { loadAssignment } from "./clusters/endpoints.ts";
import { overHttp2 } from "./clusters/http-options.ts";
import { milliseconds, seconds } from "./duration.ts";

export interface BootstrapOptions {
  readonly fleet: string;
  readonly nodeId: string;
  /** The cluster that it runs in. An edge with TLS believes only the certificate. */
  readonly cluster?: string;
  /** The edge: a host name, or an IPv4 or IPv6 address. */
  readonly xds: { readonly host: string; readonly port: number };
  /** Where to go while the edge cannot be reached, or no longer hears from the fleet's cluster. A global fleet has none. */
  readonly standby?: BootstrapOptions["xds"] | undefined;
  readonly tls?: BootstrapTls;
  /** On 127.0.0.1. Zero picks a free port. */
  readonly adminPort: number;
  /** Serves `/ready` and `/stats/prometheus` on every address. It needs a fixed admin port. */
  readonly opsPort?: number;
  /** State-of-the-world xDS in place of delta. */
  readonly sotw?: boolean;
}

const BOOTSTRAP = "envoy.config.bootstrap.v3.Bootstrap";
const EDGE_CLUSTER = "chancery-edge";

/** Envoy's default of 100 refuses a whole route table over one UUID pattern. The builder's limit is the real one. */
const REGEX_LIMIT = { numberValue: MAX_REGEX_PROGRAM_SIZE * 100 };

/** Envoy warns if there is no limit. This one is generous: memory or file descriptors mostly run out first. */
const CONNECTION_LIMIT = {
  name: "envoy.resource_monitors.global_downstream_max_connections",
  typed_config: pack(
    "envoy.extensions.resource_monitors.downstream_connections.v3.DownstreamConnectionsConfig",
    {
      max_active_downstream_connections: 1_000_000,
    },
  ),
};

export function renderBootstrap(options: BootstrapOptions): Json {
  const { fleet, nodeId, cluster, adminPort, opsPort, sotw } = options;
  const bootstrap: Message<typeof BOOTSTRAP> = {
    node: {
      id: nodeId,
      cluster: fleet,
      ...(cluster && { locality: { region: cluster } }),
      ...(options.standby && { metadata: { fields: { [STANDBY_FIELD]: { boolValue: true } } } }),
    },
    admin: { address: socketAddress("127.0.0.1", adminPort) },
    // The periodic flush stalls the main thread, and every update with it, and there is no sink to flush to.
    stats_flush_on_admin: true,
    dynamic_resources: {
      ads_config: {
        api_type: sotw ? "GRPC" : "DELTA_GRPC",
        transport_api_version: "V3",
        // The node is some 60 KB, and would otherwise ride on every ACK.
        set_node_on_first_message_only: true,
        grpc_services: [
          {
            envoy_grpc: {
              cluster_name: EDGE_CLUSTER,
              // By default a proxy may take 30 s to come back to an edge that has restarted.
              retry_policy: {
                retry_back_off: { base_interval: milliseconds(250), max_interval: seconds(5) },
              },
            },
          },
        ],
      },
      // With no fetch timeout, the proxy stays unready until it has real configuration.
      cds_config: ADS,
      lds_config: ADS,
    },
    static_resources: {
      clusters: [edgeCluster(options), ...(opsPort ? [adminCluster(adminPort)] : [])],
      listeners: opsPort ? [opsListener(opsPort)] : [],
    },
    overload_manager: { resource_monitors: [CONNECTION_LIMIT] },
    // With thousands of clusters, these two save a third of the memory and half of the idle CPU.
    cluster_manager: { enable_deferred_cluster_creation: true },
    deferred_stat_options: { enable_deferred_creation_stats: true },
    layered_runtime: {
      layers: [
        {
          name: "chancery",
          static_layer: {
            fields: {
              "re2.max_program_size.error_level": REGEX_LIMIT,
              "re2.max_program_size.warn_level": REGEX_LIMIT,
              // Or Envoy rewrites two old commands in a header's value, even where they are escaped.
              "envoy.reloadable_features.remove_legacy_route_formatter": { boolValue: true },
            },
          },
        },
      ],
    },
  };
  return toJson(BOOTSTRAP, encode(BOOTSTRAP, bootstrap));
}

type Cluster = Message<"envoy.config.cluster.v3.Cluster">;

/** Envoy takes the first priority that is healthy, for each new stream. */
function failingOver(fleet: string, servers: readonly { address: string; port: number }[]): Cluster {
  const home = homeOf(fleet);
  if (!home)
    throw new Error(
      `fleet ${fleet} is global, and a standby serves only its cluster's own fleets; leave it out`,
    );
  const endpoints = servers.flatMap((server, priority) =>
    (loadAssignment(EDGE_CLUSTER, [server]).endpoints ?? []).map((locality) => ({ ...locality, priority })),
  );
  return {
    load_assignment: { cluster_name: EDGE_CLUSTER, endpoints },
    health_checks: [
      {
        grpc_health_check: { service_name: CLUSTER_HEALTH_PREFIX + home },
        timeout: seconds(2),
        interval: seconds(3),
        no_traffic_interval: seconds(3),
        interval_jitter_percent: 10,
        unhealthy_threshold: { value: 2 },
        healthy_threshold: { value: 1 },
      },
    ],
  };
}

function edgeCluster({ fleet, xds, standby, tls }: BootstrapOptions): Cluster {
  const serverAt = ({ host, port }: typeof xds) => ({ address: withoutBrackets(host), port });
  const { address, port } = serverAt(xds);
  const servers = [xds, ...(standby ? [standby] : [])].map(serverAt);
  return {
    name: EDGE_CLUSTER,
    // Envoy prefers IPv6 by default, and would miss an edge that listens on localhost's IPv4 address.
    ...(servers.every((one) => isIP(one.address))
      ? { type: "STATIC" }
      : { type: "STRICT_DNS", dns_lookup_family: "V4_PREFERRED" }),
    connect_timeout: seconds(5),
    load_assignment: loadAssignment(EDGE_CLUSTER, [{ address, port }]),
    ...(standby && failingOver(fleet, servers)),
    ...(tls && { transport_socket: mutualTls(tls, address) }),
    // A dead edge sends nothing, and nor does an idle one.
    typed_extension_protocol_options: overHttp2({
      connection_keepalive: { interval: seconds(standby ? 5 : 30), timeout: seconds(5) },
    }),
  };
}
