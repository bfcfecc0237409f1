// Envoy's UDP proxy takes one cluster, and any change to its listener ends every session. So a port has a listener and
// a cluster that no route changes, and its route's backends and weights are all in the endpoints.
import type { Endpoint, Endpoints, Forwarding, RuleSettings, Site } from "@chancery/gateway-api";
import { encode, type Message, pack } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { socketAddress } from "../address.ts";
import { ADS } from "../ads.ts";
import { UNRESOLVED_CLUSTER, udpName } from "../names.ts";
import { type Admission, admissionBy } from "../policies/admitted-ranges.ts";

/** Envoy's default of 1,500 bytes would drop a large DNS answer. */
const DATAGRAMS = { max_rx_datagram_size: { value: 9000 } };

/** Envoy forbids fragments, and so would drop an answer above the MTU. These set Linux's `MTU_DISCOVER` back to `WANT`. */
const FRAGMENT_IPV4 = { level: 0, name: 10, int_value: 1, state: "STATE_BOUND" } as const;
const FRAGMENT_IPV6 = { ...FRAGMENT_IPV4, level: 41, name: 23 };

/** Each holds a socket, and a sender's address is easily forged. */
const MAX_SESSIONS = 16_384;

/** Nothing can listen on port 0, so what is sent there is dropped. */
const NOWHERE: Endpoint = { address: "127.0.0.1", port: 0 };

const TOTAL_WEIGHT = 1_000_000;

const routeTo = (cluster: string) => ({
  action: {
    name: "route",
    typed_config: pack("envoy.extensions.filters.udp.udp_proxy.v3.Route", { cluster }),
  },
});

/** What is routed to no cluster is dropped. */
function bySource({ admitted, refused }: Admission, cluster: string): Message<"xds.type.matcher.v3.Matcher"> {
  const range_matchers = [
    { ranges: admitted, on_match: routeTo(cluster) },
    { ranges: refused, on_match: routeTo(UNRESOLVED_CLUSTER) },
  ].filter(({ ranges }) => ranges.length > 0);
  const source = pack("envoy.extensions.matching.common_inputs.network.v3.SourceIPInput", {});
  return {
    matcher_tree: {
      input: { name: "source", typed_config: source },
      custom_match: {
        name: "ranges",
        typed_config: pack("xds.type.matcher.v3.IPMatcher", { range_matchers }),
      },
    },
  };
}

export function renderUdpListener(
  { port, parent }: Site,
  bindAddress: string,
  { sourceAccess }: RuleSettings = {},
): RenderedResource {
  const name = udpName(port);
  const proxy = pack("envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig", {
    stat_prefix: name,
    matcher: sourceAccess ? bySource(admissionBy(sourceAccess), name) : { on_no_match: routeTo(name) },
    upstream_socket_config: DATAGRAMS,
  });
  const body = encode(MESSAGE_OF.listener, {
    name,
    address: { socket_address: { ...socketAddress(bindAddress, port).socket_address, protocol: "UDP" } },
    socket_options: bindAddress.includes(":") ? [FRAGMENT_IPV4, FRAGMENT_IPV6] : [FRAGMENT_IPV4],
    udp_listener_config: { downstream_socket_config: DATAGRAMS },
    listener_filters: [{ name: "udp", typed_config: proxy }],
  });
  return {
    type: "listener",
    name,
    body,
    dependsOn: [resourceKey({ type: "cluster", name })],
    origins: [parent],
  };
}

export function renderUdpCluster({ port, parent }: Site): RenderedResource {
  const name = udpName(port);
  const body = encode(MESSAGE_OF.cluster, {
    name,
    type: "EDS",
    eds_cluster_config: { eds_config: ADS },
    lb_policy: "ROUND_ROBIN",
    circuit_breakers: { thresholds: [{ max_connections: { value: MAX_SESSIONS } }] },
  });
  return {
    type: "cluster",
    name,
    body,
    dependsOn: [resourceKey({ type: "endpoints", name })],
    origins: [parent],
  };
}

/** `found` has the endpoints of each share's backend. A share is split evenly among them, and dropped if there are none. */
export function renderUdpEndpoints(
  { site, shares, origins }: Forwarding,
  found: readonly (Endpoints | undefined)[],
): RenderedResource {
  const name = udpName(site.port);
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  const weighted = new Map<string, Endpoint & { weight: number }>();
  for (const [index, share] of shares.entries()) {
    const live = found[index]?.localities.flatMap(({ endpoints }) => endpoints) ?? [];
    const targets = live.length > 0 ? live : [NOWHERE];
    const each = Math.ceil((TOTAL_WEIGHT * share.weight) / total / targets.length);
    for (const target of targets) {
      const key = `${target.address} ${target.port}`;
      weighted.set(key, { ...target, weight: each + (weighted.get(key)?.weight ?? 0) });
    }
  }
  const lb_endpoints = Array.from(weighted.values(), ({ address, port, weight }) => ({
    endpoint: { address: socketAddress(address, port) },
    load_balancing_weight: { value: weight },
  }));
  return {
    type: "endpoints",
    name,
    body: encode(MESSAGE_OF.endpoints, {
      cluster_name: name,
      endpoints: weighted.size > 0 ? [{ lb_endpoints }] : [],
    }),
    dependsOn: [],
    origins: [...new Set([...origins, ...found.flatMap((one) => one?.origins ?? [])])].sort(),
  };
}
