import { decode, type Message } from "@chancery/proto";
import { destinationOf, namesOf, percent, weightOf } from "./destination.ts";
import type { Journey, Resources } from "./journey.ts";

const TCP_PROXY = "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy";

/** Of a TLS or TCP listener. Undefined for a chain that reads requests. */
export function tcpProxyOf({
  filters = [],
}: Message<"envoy.config.listener.v3.FilterChain">): Message<typeof TCP_PROXY> | undefined {
  const { type_url, value } = filters.at(-1)?.typed_config ?? {};
  return value && type_url?.endsWith(TCP_PROXY) ? decode(TCP_PROXY, value) : undefined;
}

export function passedOn(
  { cluster, weighted_clusters }: Message<typeof TCP_PROXY>,
  resources: Resources,
): Journey {
  const shares = weighted_clusters?.clusters ?? [{ name: cluster, weight: 1 }];
  const destinations = shares.map(({ name = "", weight = 0 }) => ({
    ...destinationOf(name, weight, resources),
    status: undefined,
  }));
  const working = destinations.filter(({ endpoints }) => endpoints.length > 0);
  const refused = 1 - weightOf(working) / weightOf(destinations);
  if (working.length > 0) {
    const loss =
      refused > 0
        ? `; ${percent(refused)} of connections are closed, since a backend is unresolved or has no ready endpoint`
        : "";
    return {
      outcome: "forwarded",
      summary: `The connection is passed on unread to ${namesOf(working)}${loss}.`,
      destinations,
    };
  }
  const names = namesOf(destinations);
  return names
    ? {
        outcome: "no-endpoints",
        summary: `The connection is closed: ${names} has no ready endpoint.`,
        destinations,
      }
    : {
        outcome: "closed",
        summary: "The connection is closed: no TLSRoute or TCPRoute has a usable backend for it.",
      };
}
