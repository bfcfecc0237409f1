import type { Condition, Status } from "@chancery/gateway-api";
import { keyOf } from "@chancery/model";
import { decode, type Message } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, type ResourceType, resourceKey } from "@chancery/xds";
import { type BuildChanges, BuildGraph, type ObjectWrite } from "../graph.ts";
import { isBad } from "../problems.ts";
import { gatewayClass, write } from "./writes.ts";

/** A graph that holds our GatewayClass, and short ways to ask what it built. */
export class Built {
  readonly graph = new BuildGraph();

  constructor(...objects: object[]) {
    this.apply(gatewayClass(), ...objects);
  }

  /** Takes manifests and writes. */
  apply(...objects: object[]): BuildChanges {
    return this.graph.apply(
      objects.map((object) => ("ref" in object ? (object as ObjectWrite) : write(object))),
    );
  }

  fleets(): string[] {
    return [...new Set(Array.from(this.graph.resources(), ({ fleet }) => fleet))].sort();
  }

  names(type: ResourceType): string[] {
    return this.#all(type)
      .map(({ name }) => name)
      .sort();
  }

  resource(type: ResourceType, name: string): RenderedResource {
    const found = this.#all(type).find((resource) => resource.name === name);
    if (!found) throw new Error(`There is no ${type} ${name}, only ${this.names(type)}`);
    return found;
  }

  message<T extends ResourceType>(type: T, name: string): Message<(typeof MESSAGE_OF)[T]> {
    return decode(MESSAGE_OF[type], this.resource(type, name).body);
  }

  /** For each domain of a route table, its routes in order, as `<path> <Service or status>`. */
  table(name: string): Record<string, string[]> {
    const hosts = this.message("routes", name).virtual_hosts ?? [];
    return Object.fromEntries(
      hosts.flatMap(({ domains = [], routes = [] }) => domains.map((domain) => [domain, routes.map(brief)])),
    );
  }

  /** For each chain of a listener, its Services with their weights, `refused`, or `http`. */
  chains(name: string): Record<string, string> {
    const chains = this.message("listener", name).filter_chains ?? [];
    return Object.fromEntries(
      chains.map(({ filter_chain_match, filters = [] }) => [
        filter_chain_match?.server_names?.[0] ?? "*",
        filters.map(briefFilter).join(),
      ]),
    );
  }

  /** `key` is such as `Gateway/default/web`. */
  status(key: string, cluster?: string): Status | undefined {
    return this.#said(key, cluster)?.status;
  }

  /** Each as `<reason> <message>`. */
  advice(key: string, cluster?: string): string[] | undefined {
    return this.#said(key, cluster)?.advice.map(({ reason, message }) => `${reason} ${message}`);
  }

  #said(key: string, cluster = "east") {
    return [...this.graph.statuses()].find(({ ref }) => ref.cluster === cluster && keyOf(ref) === key);
  }

  #all(type: ResourceType): RenderedResource[] {
    return [...this.graph.resources()].map(({ resource }) => resource).filter((one) => one.type === type);
  }
}

function brief({ match = {}, route, direct_response }: Message<"envoy.config.route.v3.Route">): string {
  const path = match.path ?? match.path_separated_prefix ?? match.prefix ?? match.safe_regex?.regex;
  return `${path} ${route?.cluster?.split("/")[2] ?? direct_response?.status ?? "other"}`;
}

function briefFilter({ name, typed_config }: Message<"envoy.config.listener.v3.Filter">) {
  if (name !== "tcp") return name;
  const proxy = decode(
    "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy",
    typed_config?.value ?? new Uint8Array(),
  );
  const serviceIn = (cluster = "") => cluster.split("/")[2] ?? "refused";
  const shares = proxy.weighted_clusters?.clusters?.map(({ name, weight }) => `${serviceIn(name)}:${weight}`);
  return shares?.join(" ") ?? serviceIn(proxy.cluster);
}

type Conditions = { readonly conditions?: readonly Condition[] } | undefined;

/** The conditions that report a fault, as `Type=Status Reason`. */
export function faults(holder: Conditions): string[] {
  if (!holder?.conditions) throw new Error("There are no conditions");
  return holder.conditions.filter(isBad).map(({ type, status, reason }) => `${type}=${status} ${reason}`);
}

export const messageOf = (holder: Conditions, type: string): string | undefined =>
  holder?.conditions?.find((condition) => condition.type === type)?.message;

export const changedResources = ({ resources }: BuildChanges): string[] => resources.map(resourceKey).sort();
