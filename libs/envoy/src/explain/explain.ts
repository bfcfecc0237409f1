// Follows a request through stored resources as Envoy would. It reads only the fields that this package renders.
import { ANY_HOST, coveringNames } from "@chancery/gateway-api";
import { decode, type Message } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import { listenerName, parseRouteName } from "../names.ts";
import { policiesNotedIn } from "../policies/effects.ts";
import type { Journey, Resources } from "./journey.ts";
import { matches, matchInWords } from "./match.ts";
import { answeredByPolicy } from "./policies.ts";
import { type Arrival, arrivalOf, type Request } from "./request.ts";
import { throughRule } from "./rule.ts";
import { passedOn, tcpProxyOf } from "./stream.ts";

type FilterChain = Message<"envoy.config.listener.v3.FilterChain">;
type VirtualHost = Message<"envoy.config.route.v3.VirtualHost">;

const CLIENT_CHECK = "The TLS handshake fails unless the client shows a trusted certificate. If it does:";

/** Envoy chooses both chains and virtual hosts by the narrowest name that covers the request's. */
function narrowest<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
  hostname: string,
): { item: Item; name: string } | undefined {
  for (const name of coveringNames(hostname)) {
    const item = items.find((one) => namesOf(one).includes(name));
    if (item) return { item, name };
  }
  return undefined;
}

export function explainRequest(request: Request, resources: Resources): Journey {
  const arrival = arrivalOf(request);
  const { port } = arrival;
  const name = listenerName(port);
  const stored = resources({ type: "listener", name });
  if (!stored)
    return {
      outcome: "no-listener",
      summary: `The connection is refused: no listener is served on port ${port}.`,
    };
  const chains = decode(MESSAGE_OF.listener, stored.body).filter_chains ?? [];
  return { listener: { name, port }, ...throughListener(chains, arrival, resources) };
}

function throughListener(chains: readonly FilterChain[], arrival: Arrival, resources: Resources): Journey {
  const { port, scheme, serverName } = arrival;
  const spoken = chains.some(
    (chain) => chain.transport_socket ?? chain.filter_chain_match?.transport_protocol,
  )
    ? "https"
    : "http";
  const takesAnything = spoken === "http" && chains.some(tcpProxyOf);
  if (spoken !== scheme && !takesAnything) {
    return {
      outcome: "wrong-protocol",
      summary: `The connection fails: port ${port} speaks ${spoken}, not ${scheme}.`,
    };
  }
  const namesOf = ({ filter_chain_match }: FilterChain) => filter_chain_match?.server_names ?? [ANY_HOST];
  const chain = narrowest(chains, namesOf, serverName ?? ANY_HOST)?.item;
  if (!chain) {
    const whom = serverName ?? "a client that sends no server name";
    return {
      outcome: "no-chain",
      summary: `The TLS handshake fails: no listener on port ${port} is served for ${whom}.`,
    };
  }

  // A chain and its route table have one name.
  const { name = "", filter_chain_match } = chain;
  const table = resources({ type: "routes", name });
  const virtualHosts = (table && decode(MESSAGE_OF.routes, table.body).virtual_hosts) ?? [];
  const tcpProxy = tcpProxyOf(chain);
  const onward = tcpProxy ? passedOn(tcpProxy, resources) : throughTable(virtualHosts, arrival, resources);
  const tls = tlsOf(chain);
  const secrets = tls?.common_tls_context?.tls_certificate_sds_secret_configs ?? [];
  return {
    chain: {
      name,
      serverNames: filter_chain_match?.server_names ?? [],
      parents: table?.origins.filter((origin) => /^[^/]+\/(Gateway|ListenerSet)\//.test(origin)) ?? [],
      secrets: secrets.flatMap(({ name = "" }) => resources({ type: "secret", name })?.origins ?? []),
    },
    ...onward,
    ...(tls?.require_client_certificate?.value && { summary: `${CLIENT_CHECK} ${onward.summary}` }),
  };
}

function tlsOf({ transport_socket }: FilterChain) {
  const packed = transport_socket?.typed_config?.value;
  return packed && decode("envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext", packed);
}

function throughTable(virtualHosts: readonly VirtualHost[], arrival: Arrival, resources: Resources): Journey {
  const { hostname, port } = arrival;
  const found = narrowest(virtualHosts, ({ domains = [] }) => domains, hostname);
  if (!found) {
    return {
      outcome: "no-route",
      status: 404,
      summary: `Answered with 404: no listener on port ${port} is for ${hostname}.`,
    };
  }
  const virtualHost = { name: found.item.name ?? "", domain: found.name };
  return { virtualHost, ...throughHost(found.item, arrival, resources) };
}

function throughHost({ routes = [] }: VirtualHost, arrival: Arrival, resources: Resources): Journey {
  const { hostname, serverName, method, path, query } = arrival;
  const [chosen, ...later] = routes.filter(({ match = {} }) => matches(match, arrival));
  if (!chosen) {
    const why =
      routes.length === 0
        ? `no route is attached for ${hostname}`
        : `no rule for ${hostname} matches ${method} ${path}${query}`;
    return { outcome: "no-route", status: 404, summary: `Answered with 404: ${why}.` };
  }

  const { name = "", match = {}, direct_response } = chosen;
  if (direct_response?.status === 421) {
    const summary = `Answered with 421: ${hostname} does not belong to the listener that the server name ${serverName ?? "(none)"} chose.`;
    return { outcome: "misdirected", status: 421, summary };
  }
  const ref = parseRouteName(name);
  const rule = ref && { ...ref, match: matchInWords(match) };
  const policies = policiesNotedIn(chosen.metadata);
  const end = answeredByPolicy(chosen, policies) ?? throughRule(chosen, later, arrival, resources);
  return { rule, ...(policies.length > 0 && { policies }), ...end };
}
