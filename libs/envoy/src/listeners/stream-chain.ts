import {
  ANY_HOST,
  backendsIn,
  type ConnectionPolicy,
  type ConnectionSettings,
  type Forwarding,
  unrouted,
} from "@chancery/gateway-api";
import { encode, type Message, pack } from "@chancery/proto";
import { MESSAGE_OF, resourceKey } from "@chancery/xds";
import { clusterName, listenerName, sniChainName, UNRESOLVED_CLUSTER } from "../names.ts";
import { admissionBy } from "../policies/admitted-ranges.ts";
import { streamHashOf } from "../policies/affinity.ts";
import { accessLogsOf } from "./access-logs.ts";
import { type Chain, dependenciesOf } from "./chain.ts";
import { idleTimeoutOf } from "./connection-manager.ts";
import { endingTls } from "./downstream-tls.ts";

type FilterChain = Message<"envoy.config.listener.v3.FilterChain">;

const ON_DOWNSTREAM_TLS_HANDSHAKE = 2;

/** A client that never finishes its handshake costs no backend a connection, and a certificate is shown even with no backend. */
const AFTER_HANDSHAKE = {
  upstream_connect_mode: ON_DOWNSTREAM_TLS_HANDSHAKE,
  max_early_data_bytes: { value: 32 * 1024 },
};

/** Passes connections on unread. Each host name has a chain of its own, so that a route's edit drains no other. */
export function renderStreamChain(forwarding: Forwarding, policy?: ConnectionPolicy): Chain {
  const { site, hostname, origins } = forwarding;
  const { port, protocol, secure, served, parent } = site;
  const connections = (served && policy?.settings) || {};
  const bySni = protocol !== "TCP";
  const chain: FilterChain = {
    name: bySni ? sniChainName(port, hostname) : listenerName(port),
    filters: [tcpProxy(forwarding, connections)],
    // It cannot know what the backend speaks, so it agrees to no protocol by ALPN.
    ...(secure && served && endingTls(site, [], connections)),
    ...(bySni && {
      filter_chain_match: {
        transport_protocol: "tls",
        server_names: hostname === ANY_HOST ? [] : [hostname],
      },
    }),
  };
  const clusters = backendsIn(forwarding).map((one) =>
    resourceKey({ type: "cluster", name: clusterName(one) }),
  );
  return {
    port,
    bySni,
    body: encode(MESSAGE_OF.listener, { filter_chains: guarded(chain, forwarding, connections) }),
    dependsOn: [...clusters, ...dependenciesOf(site, policy)],
    origins: [parent, ...origins, ...(policy?.origins ?? [])],
  };
}

/** Under an access list there is a second chain, which closes the connections of the clients that are shut out. */
function guarded(
  chain: FilterChain,
  { site, settings }: Forwarding,
  connections: ConnectionSettings,
): FilterChain[] {
  if (!settings?.sourceAccess) return [chain];
  const { admitted, refused } = admissionBy(settings.sourceAccess);
  const closing = {
    name: `${chain.name}/refused`,
    filters: [tcpProxy(unrouted({ ...site, served: false }), connections)],
  };
  const only = (one: FilterChain, source_prefix_ranges: typeof admitted) =>
    source_prefix_ranges.length > 0
      ? [{ ...one, filter_chain_match: { ...chain.filter_chain_match, source_prefix_ranges } }]
      : [];
  return [...only(chain, admitted), ...only(closing, refused)];
}

/** Envoy closes a connection whose cluster does not exist, which is how a share is refused. */
function tcpProxy(
  { site, shares }: Forwarding,
  connections: ConnectionSettings,
): Message<"envoy.config.listener.v3.Filter"> {
  const clusters = shares.map(({ backend, weight }) => ({
    name: backend ? clusterName(backend) : UNRESOLVED_CLUSTER,
    weight,
  }));
  const [first] = clusters;
  return {
    name: "tcp",
    typed_config: pack("envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy", {
      stat_prefix: listenerName(site.port),
      ...(clusters.length > 1
        ? { weighted_clusters: { clusters } }
        : { cluster: first?.name ?? UNRESOLVED_CLUSTER }),
      // Nothing has been sent yet, so trying another endpoint is always safe.
      max_connect_attempts: { value: 3 },
      hash_policy: streamHashOf(shares),
      idle_timeout: idleTimeoutOf(connections),
      access_log: accessLogsOf(site, connections.accessLogs),
      ...(site.secure && site.served && AFTER_HANDSHAKE),
    }),
  };
}
