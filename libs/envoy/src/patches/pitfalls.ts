// What Envoy's schema allows and Envoy refuses. It would refuse the whole resource, with every other host in it.
import { isIP } from "node:net";
import { regexFault } from "@chancery/gateway-api";
import { decode, type Json, type raw, splitFields } from "@chancery/proto";
import { holdsSlot, MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import { objectsIn } from "./parts.ts";

export interface Pitfall {
  readonly field?: string;
  readonly why: string;
}

const typesOf = (filters: Json | undefined): string[] =>
  objectsIn(filters).map(({ typed_config }) => `${objectsIn(typed_config)[0]?.["@type"] ?? ""}`);

const ENDS_HTTP = /\.router\.v3\.Router$/;
const ENDS_CHAIN =
  /\.(HttpConnectionManager|TcpProxy|RedisProxy|ThriftProxy|DubboProxy|Echo|direct_response\.v3\.Config)$/;

function misplaced(field: string, json: raw.JsonObject, ending: RegExp, what: string): Pitfall | undefined {
  const types = typesOf(json[field]);
  const untyped = objectsIn(json[field]).findIndex((one) => !one.typed_config && !one.config_discovery);
  if (untyped >= 0) return { field, why: `item ${untyped} has no typed_config; add one, with its @type` };
  const end = types.findIndex((type) => ending.test(type));
  const endsWell = end === types.length - 1 || (end < 0 && types.at(-1)?.endsWith(".TypedStruct"));
  return endsWell
    ? undefined
    : { field, why: `must end with ${what}, and have no other; insert a filter before it` };
}

const hostsIn = (address: Json | undefined): string[] =>
  objectsIn(address)
    .flatMap(({ socket_address }) => objectsIn(socket_address))
    .flatMap(({ address, resolver_name }) => (resolver_name ? [] : `${address}`));

function ofListener({ address, filter_chains, default_filter_chain, internal_listener }: raw.JsonObject) {
  if (!address && !internal_listener) return { field: "address", why: "is required; add it" };
  if (!hostsIn(address).every(isIP))
    return { field: "address", why: "must hold an IP address, such as 0.0.0.0" };
  const isUdp = objectsIn(address).some(
    ({ socket_address }) => objectsIn(socket_address)[0]?.protocol === "UDP",
  );
  const hasChain = default_filter_chain || objectsIn(filter_chains).length > 0;
  return hasChain || isUdp ? undefined : { field: "filter_chains", why: "is required; add it" };
}

function ofCluster({ type = "STATIC", cluster_type, load_assignment, eds_cluster_config }: raw.JsonObject) {
  if (type === "EDS" && !eds_cluster_config)
    return { field: "eds_cluster_config", why: "is required; add it" };
  if (type !== "EDS" && eds_cluster_config)
    return { field: "eds_cluster_config", why: "needs type EDS; remove it" };
  const hosts = objectsIn(load_assignment)
    .flatMap(({ endpoints }) => objectsIn(endpoints))
    .flatMap(({ lb_endpoints }) => objectsIn(lb_endpoints))
    .flatMap(({ endpoint }) => hostsIn(objectsIn(endpoint)[0]?.address));
  if (type === "LOGICAL_DNS" && hosts.length !== 1)
    return { field: "type", why: "LOGICAL_DNS takes exactly one endpoint; write STRICT_DNS" };
  const needsDns = type === "STATIC" && !cluster_type && !hosts.every(isIP);
  return needsDns ? { field: "type", why: "STATIC takes only IP addresses; write STRICT_DNS" } : undefined;
}

/** The bytes of a slot's mark give a run of this in base64. */
const MAY_HOLD_SLOT = /[/_]{20}/;

const isSlot = (value: Json) =>
  typeof value === "string" && MAY_HOLD_SLOT.test(value) && holdsSlot(Buffer.from(value, "base64"));

/** The schema leaves this choice unchecked, since a slot breaks it. */
function ofDataSource({ inline_bytes, filename, inline_string, environment_variable }: raw.JsonObject) {
  const given = [inline_bytes || undefined, filename, inline_string, environment_variable];
  if (given.filter((one) => one !== undefined).length === 1) return undefined;
  return { why: "needs exactly one of inline_string, inline_bytes, filename and environment_variable" };
}

export function pitfallOf({ type, json }: raw.Node): Pitfall | undefined {
  // An edge would write the credential wherever its slot had been moved to.
  if (Object.values(json).flat().some(isSlot))
    return { why: "holds a policy's credential; leave it as it is" };
  if (type === "envoy.config.core.v3.DataSource") return ofDataSource(json);
  if (type === MESSAGE_OF.listener) return ofListener(json);
  if (type === MESSAGE_OF.cluster) return ofCluster(json);
  if (type === "envoy.config.listener.v3.FilterChain")
    return misplaced("filters", json, ENDS_CHAIN, "a filter that takes the connection");
  if (type.endsWith(".HttpConnectionManager"))
    return misplaced("http_filters", json, ENDS_HTTP, "the router");
  const why = type.endsWith(".RegexMatcher") ? regexFault(`${json.regex}`) : undefined;
  return why ? { field: "regex", why } : undefined;
}

function repeatIn(items: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return items.find((item) => seen.size === seen.add(item).size);
}

/** Two parts of a resource that claim the same requests. */
export function rivalryIn({ type, body }: Pick<RenderedResource, "type" | "body">): string | undefined {
  if (type === "routes") {
    const hosts = decode(MESSAGE_OF.routes, body).virtual_hosts ?? [];
    const domain = repeatIn(hosts.flatMap(({ domains = [] }) => domains.map((one) => one.toLowerCase())));
    return (
      domain && `would have the domain ${JSON.stringify(domain)} twice; patch the virtual host that has it`
    );
  }
  if (type !== "listener") return undefined;
  const { filter_chains = [], filter_chain_matcher } = decode(MESSAGE_OF.listener, body);
  const matches = filter_chains.flatMap(({ filter_chain_match: { server_names = [""], ...rest } = {} }) =>
    server_names.map((name) => JSON.stringify([name.toLowerCase(), rest])),
  );
  const isRepeated = !filter_chain_matcher && repeatIn(matches);
  return isRepeated ? "would have two filter chains with one match; patch the chain that has it" : undefined;
}

const ADDRESS_FIELD = 2;

/** Such as "TCP port 80". Proxies may bind every address, so the port alone decides a clash. */
export function portOf({ body }: Pick<RenderedResource, "body">): string | undefined {
  const address = splitFields(body).find(({ id }) => id === ADDRESS_FIELD);
  const socket = address && decode(MESSAGE_OF.listener, address.bytes).address?.socket_address;
  return socket && `${socket.protocol ?? "TCP"} port ${socket.port_value ?? 0}`;
}
