// The messages that a patch can select. Paths start there, so none depends on how many hosts a fleet has.
import type { PatchEdit } from "@chancery/model";
import { type Json, type MessageName, raw, typeUrlOf } from "@chancery/proto";
import type { ResourceType } from "@chancery/xds";

export interface Part {
  /** Its own, or that of the chain or route that it is in. */
  readonly name: string;
  readonly json: raw.JsonObject;
}

export interface PartType {
  readonly message: MessageName;
  readonly resource: ResourceType;
  /** The number of the resource's field whose items hold these parts. Undefined if the resource is the part. */
  readonly field?: number;
  readonly partsIn: (resource: raw.JsonObject) => Part[];
}

export const objectsIn = (list: Json | undefined): raw.JsonObject[] => [list].flat().filter(raw.isObject);

const named = (json: raw.JsonObject): Part => ({ name: `${json.name ?? ""}`, json });

const whole = (message: MessageName, resource: ResourceType): PartType => ({
  message,
  resource,
  partsIn: (json) => [named(json)],
});

const chainsIn = (listener: raw.JsonObject) => objectsIn(listener.filter_chains).map(named);
const hostsIn = (table: raw.JsonObject) => objectsIn(table.virtual_hosts).map(named);
const routesIn = (table: raw.JsonObject) =>
  hostsIn(table).flatMap(({ json }) => objectsIn(json.routes).map(named));

const IN_CHAINS = { resource: "listener", field: 3 } as const;
const IN_HOSTS = { resource: "routes", field: 2 } as const;

const networkFilter = (message: MessageName): PartType => ({
  message,
  ...IN_CHAINS,
  partsIn: (listener) =>
    chainsIn(listener).flatMap(({ name, json: chain }) =>
      objectsIn(chain.filters)
        .flatMap(({ typed_config }) => objectsIn(typed_config))
        .flatMap((json) => (json["@type"] === typeUrlOf(message) ? { name, json } : [])),
    ),
});

export const PART_TYPES: Readonly<Record<PatchEdit["type"], PartType>> = {
  Listener: whole("envoy.config.listener.v3.Listener", "listener"),
  FilterChain: { message: "envoy.config.listener.v3.FilterChain", ...IN_CHAINS, partsIn: chainsIn },
  HttpConnectionManager: networkFilter(
    "envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
  ),
  TcpProxy: networkFilter("envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy"),
  RouteConfiguration: whole("envoy.config.route.v3.RouteConfiguration", "routes"),
  VirtualHost: { message: "envoy.config.route.v3.VirtualHost", ...IN_HOSTS, partsIn: hostsIn },
  Route: { message: "envoy.config.route.v3.Route", ...IN_HOSTS, partsIn: routesIn },
  // Only a route that forwards has one, so a patch of these outlasts a rule that redirects or is closed.
  RouteAction: {
    message: "envoy.config.route.v3.RouteAction",
    ...IN_HOSTS,
    partsIn: (table) =>
      routesIn(table).flatMap(({ name, json }) => objectsIn(json.route).map((json) => ({ name, json }))),
  },
  Cluster: whole("envoy.config.cluster.v3.Cluster", "cluster"),
};

export const selects = ({ name, namePrefix = "" }: PatchEdit, candidate: string): boolean =>
  name === undefined ? candidate.startsWith(namePrefix) : candidate === name;
