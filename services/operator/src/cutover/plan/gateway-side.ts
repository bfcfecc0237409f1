// How the Gateway API's objects serve a host. The routes lead to the rest, so nothing depends on their names.
import { CONTROLLER_NAME, type Cutover } from "@chancery/model";
import { canonical } from "../../dns/addresses.ts";
import type { Estate } from "../facts/facts.ts";
import type { Found, Listener, Parent, Reference, Route } from "../facts/shapes.ts";
import { distinct } from "./ingress-side.ts";

export interface GatewaySide {
  readonly routes: readonly Route[];
  /** The Gateways and ListenerSets that those name. */
  readonly parents: readonly Parent[];
  readonly gateways: readonly Parent[];
  readonly addresses: readonly string[];
  /** The most specific listener on port 443. */
  readonly secure?: { readonly parent: Parent; readonly listener: Listener } | undefined;
}

export const takes = (pattern: string | undefined, host: string): boolean =>
  pattern === undefined || pattern === host || (pattern.startsWith("*.") && host.endsWith(pattern.slice(1)));

export const refersTo = (reference: Reference, from: Found, { type, metadata }: Found): boolean =>
  (reference.kind ?? "Gateway") === type.kind &&
  (reference.namespace ?? from.metadata.namespace) === metadata.namespace &&
  reference.name === metadata.name;

export const addressesOfGateway = ({ status }: Parent): string[] =>
  (status?.addresses ?? []).map(({ value }) => canonical(value)).sort();

export const sharesAddress = (gateway: Parent, addresses: readonly string[]): boolean =>
  addressesOfGateway(gateway).some((address) => addresses.includes(address));

/** What our controller has said of a route and one of its parents. */
export const verdictsOn = (route: Route, parent: Parent) =>
  (route.status?.parents ?? []).filter(
    ({ controllerName, parentRef }) =>
      controllerName === CONTROLLER_NAME && refersTo(parentRef, route, parent),
  );

export function gatewaySideOf(host: string, { spec }: Cutover, estate: Estate): GatewaySide {
  const gatewayOf = (parent: Parent) => {
    const { parentRef } = parent.spec;
    return parentRef ? estate.parents.find((other) => refersTo(parentRef, parent, other)) : parent;
  };
  const chosen = estate.parents.find(
    (parent) => spec.gateway && refersTo({ ...spec.gateway, kind: "Gateway" }, parent, parent),
  );
  const isChosen = (gateway: Parent | undefined) =>
    !spec.gateway ||
    (chosen && gateway && (gateway === chosen || sharesAddress(gateway, addressesOfGateway(chosen))));
  const parentsOf = (route: Route) =>
    estate.parents.filter(
      (parent) =>
        route.spec.parentRefs?.some((reference) => refersTo(reference, route, parent)) &&
        parent.spec.listeners.some(({ hostname }) => takes(hostname, host)) &&
        isChosen(gatewayOf(parent)),
    );

  const routes = estate.routes.filter((route) => {
    const { hostnames = [] } = route.spec;
    return (
      (hostnames.length === 0 || hostnames.some((name) => takes(name, host))) && parentsOf(route).length > 0
    );
  });
  const parents = distinct(routes.flatMap(parentsOf));
  const gateways = distinct(parents.flatMap((parent) => gatewayOf(parent) ?? []));
  const specificity = ({ hostname = "" }: Listener) => (hostname === host ? Infinity : hostname.length);
  const [secure] = parents
    .flatMap((parent) => parent.spec.listeners.map((listener) => ({ parent, listener })))
    .filter(({ listener }) => listener.port === 443 && takes(listener.hostname, host))
    .sort((a, b) => specificity(b.listener) - specificity(a.listener));
  return { routes, parents, gateways, addresses: distinct(gateways.flatMap(addressesOfGateway)), secure };
}

/** The names of a listener's Secrets, among those of one namespace. */
export const secretsOf = (parent: Parent, { tls }: Listener, namespace: string): string[] =>
  (tls?.certificateRefs ?? [])
    .filter((reference) => (reference.namespace ?? parent.metadata.namespace) === namespace)
    .map(({ name }) => name);
