import { X509Certificate } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { describeResource } from "@chancery/envoy";
import type { RenderedResource, ResourceType } from "@chancery/xds";
import type { Json } from "../../../kit/index.ts";
import type { Host } from "../deployment/hosts.ts";
import type { FleetProxy } from "../deployment/proxies.ts";
import type { Build } from "./from-scratch.ts";
import { visit } from "./visit.ts";

/** By `<type>/<name>`. */
type Configuration = Map<string, Json>;

const OF_THE_BOOTSTRAP = ["xds-certificate", "xds-trust"];

/** Where a config dump has each type. What is still warming is in none of these, and so differs. */
const SECTIONS: Record<ResourceType, [section: string, pick: (entry: Json) => Json]> = {
  listener: ["dynamic_listeners", ({ active_state }) => active_state?.listener],
  routes: ["dynamic_route_configs", ({ route_config }) => route_config],
  cluster: ["dynamic_active_clusters", ({ cluster }) => cluster],
  endpoints: ["dynamic_endpoint_configs", ({ endpoint_config }) => endpoint_config],
  secret: ["dynamic_active_secrets", ({ secret }) => !OF_THE_BOOTSTRAP.includes(secret.name) && secret],
};

/** How a proxy differs from the build: in its config dump, field for field, and then in what clients find. */
export async function differences(
  proxy: FleetProxy,
  build: Build,
  hosts: readonly Host[],
): Promise<string[]> {
  const [built, held] = [builtFor(proxy, build), await heldBy(proxy)];
  const found = [...new Set([...built.keys(), ...held.keys()])].flatMap((key) => {
    if (!held.has(key)) return `lacks ${key}`;
    if (!built.has(key)) return `still has ${key}`;
    return isDeepStrictEqual(held.get(key), built.get(key)) ? [] : `has another ${key}`;
  });
  for (const host of found.length > 0 ? [] : hosts.filter(({ fleet }) => fleet === proxy.fleet)) {
    const { certificate_chain } = built.get(`secret/${host.cluster}/default/${host.name}`).tls_certificate;
    const { serialNumber } = new X509Certificate(certificate_chain.inline_string);
    const served = await visit(proxy, host).then(({ serial }) => serial, String);
    if (served !== serialNumber) found.push(`answers ${host.name} with ${served}, not ${serialNumber}`);
  }
  return found.map((difference) => `${proxy.name} ${difference}`);
}

function builtFor({ fleet, cluster }: FleetProxy, build: Build): Configuration {
  return new Map(
    build(fleet).map((resource) => entryOf(resource.type, describeResource(seenFrom(cluster, resource)))),
  );
}

function seenFrom(home: string, resource: RenderedResource): RenderedResource {
  const parts = resource.localities?.map(({ cluster, near, far }) => (cluster === home ? near : far));
  return parts ? { ...resource, body: Buffer.concat(parts) } : resource;
}

async function heldBy({ envoy }: FleetProxy): Promise<Configuration> {
  const sections = Object.assign({}, ...(await envoy.configDump()).configs);
  return new Map(
    Object.entries(SECTIONS).flatMap(([type, [section, pick]]) =>
      (sections[section] ?? []).flatMap((entry: Json) => (pick(entry) ? [entryOf(type, pick(entry))] : [])),
    ),
  );
}

function entryOf(type: string, { "@type": _, ...message }: Json): [string, Json] {
  // Both sides hide the key, each in its own way. A handshake shows that it is the right one.
  if (type === "secret") delete message.tls_certificate?.private_key;
  if (type !== "endpoints") return [`${type}/${message.name}`, message];
  // Envoy dumps the hosts that it has, with defaults filled in, and not the message that it was sent.
  const hosts = (message.endpoints ?? []).flatMap(({ locality, priority = 0, lb_endpoints = [] }: Json) =>
    lb_endpoints.map(({ endpoint }: Json) => {
      const { address, port_value } = endpoint.address.socket_address;
      return `${priority} ${locality?.region ?? ""} ${address}:${port_value}`;
    }),
  );
  return [`${type}/${message.cluster_name}`, hosts.sort()];
}
