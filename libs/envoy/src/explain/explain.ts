// Follows a request through stored resources as Envoy would. It reads only the fields that this package renders.
import { ANY_HOST, coveringNames } from "@chancery/gateway-api";
import { isPatchKey } from "@chancery/model";
import { decode, type Message, type MessageName, typeUrlOf } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import { listenerName, parseRouteName } from "../names.ts";
import { portOf } from "../patches/pitfalls.ts";
import { policiesNotedIn } from "../policies/effects.ts";
import { tablesHolding } from "../routes/hashed-tables.ts";
import type { Journey, Resources } from "./journey.ts";
import { matches, matchInWords } from "./match.ts";
import { answeredByPolicy } from "./policies.ts";
import { type Arrival, arrivalOf, type Request } from "./request.ts";
import { throughRule } from "./rule.ts";
import { passedOn, tcpProxyOf } from "./stream.ts";

type FilterChain = Message<"envoy.config.listener.v3.FilterChain">;
type VirtualHost = Message<"envoy.config.route.v3.VirtualHost">;

const MANAGER = "envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager";
const TLS = "envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext";

const PATCHED = "An EnvoyPatch acts on this path, and its filters and settings are not followed.";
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

/** `patched` are the listeners that EnvoyPatches have added or changed, whose names need not tell their ports. */
export function explainRequest(
  request: Request,
  resources: Resources,
  patched: readonly Pick<RenderedResource, "name" | "body">[] = [],
): Journey {
  const arrival = arrivalOf(request);
  const name = patched.find((one) => portOf(one) === `TCP port ${arrival.port}`)?.name;
  const patches = new Set<string>();
  const journey = throughPort(name ?? listenerName(arrival.port), arrival, (ref) => {
    const found = resources(ref);
    for (const origin of found?.origins.filter(isPatchKey) ?? []) patches.add(origin);
    return found;
  });
  if (patches.size === 0) return journey;
  return { ...journey, patches: [...patches].sort(), summary: `${journey.summary} ${PATCHED}` };
}

function throughPort(name: string, arrival: Arrival, resources: Resources): Journey {
  const { port } = arrival;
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
  const tls = unpacked(TLS, chain?.transport_socket?.typed_config);
  const { tls_certificate_sds_secret_configs: named = [], custom_tls_certificate_selector: onDemand } =
    tls?.common_tls_context ?? {};
  const secrets = (onDemand ? [{ name: serverName }] : named).flatMap(
    ({ name = "" }) => resources({ type: "secret", name })?.origins ?? [],
  );
  if (!chain || (onDemand && secrets.length === 0)) {
    const whom = serverName ?? "a client that sends no server name";
    return {
      outcome: "no-chain",
      summary: `The TLS handshake fails: no listener on port ${port} is served for ${whom}.`,
    };
  }

  const { name = "", filter_chain_match, filters = [] } = chain;
  const manager = unpacked(MANAGER, filters.at(-1)?.typed_config);
  const [hashedTable] = manager?.scoped_routes ? tablesHolding(arrival) : [];
  const table = resources({ type: "routes", name: hashedTable ?? manager?.rds?.route_config_name ?? name });
  const routes = manager?.route_config ?? (table && decode(MESSAGE_OF.routes, table.body));
  const virtualHosts = routes?.virtual_hosts ?? [];
  const tcpProxy = tcpProxyOf(chain);
  const onward = tcpProxy ? passedOn(tcpProxy, resources) : throughTable(virtualHosts, arrival, resources);
  return {
    chain: {
      name,
      serverNames: filter_chain_match?.server_names ?? [],
      parents: table?.origins.filter((origin) => /^[^/]+\/(Gateway|ListenerSet)\//.test(origin)) ?? [],
      secrets,
    },
    ...onward,
    ...(tls?.require_client_certificate?.value && { summary: `${CLIENT_CHECK} ${onward.summary}` }),
  };
}

const unpacked = <Name extends MessageName>(name: Name, any: Message<"google.protobuf.Any"> | undefined) =>
  any?.type_url === typeUrlOf(name) ? decode(name, any.value ?? new Uint8Array()) : undefined;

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
  if (!ref && direct_response) {
    const { status } = direct_response;
    return { outcome: "answered", status, summary: `Answered with ${status}: the proxy itself answers.` };
  }
  const rule = ref && { ...ref, match: matchInWords(match) };
  const policies = policiesNotedIn(chosen.metadata);
  const end = answeredByPolicy(chosen, policies) ?? throughRule(chosen, later, arrival, resources);
  return { rule, ...(policies.length > 0 && { policies }), ...end };
}
