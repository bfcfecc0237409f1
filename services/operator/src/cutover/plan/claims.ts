// Which names external-dns publishes for an object. It deletes the record of a name that no object claims.
import { DNS_CONTROLLER } from "@chancery/nginx";
import { canonical } from "../../dns/addresses.ts";
import type { Controller } from "../facts/facts.ts";
import { annotationOf, type Found, type Ingress, type Parent, type Route } from "../facts/shapes.ts";
import { type GatewaySide, refersTo, takes } from "./gateway-side.ts";
import { distinct } from "./ingress-side.ts";

/** The prefix changed in v0.22, and neither release reads the other's. */
export const PREFIXES = ["external-dns.alpha.kubernetes.io/", "external-dns.kubernetes.io/"];

export const settingOf = (object: Found, name: string): string | undefined =>
  PREFIXES.map((prefix) => annotationOf(object, prefix + name)).find(Boolean);

/** It ignores an object whose `controller` is any but its own. */
export const isHeld = (object: Found): boolean =>
  Object.entries(DNS_CONTROLLER).some(([name, value]) => annotationOf(object, name) === value);

const annotatedNamesOf = (object: Found): string[] =>
  (settingOf(object, "hostname")?.match(/[^\s,]+/g) ?? []).map(canonical);

export function claimsOfIngress(ingress: Ingress): string[] {
  const { rules = [], tls = [] } = ingress.spec;
  const source = settingOf(ingress, "ingress-hostname-source");
  const defined = [...rules.flatMap(({ host }) => host || []), ...tls.flatMap(({ hosts = [] }) => hosts)];
  return distinct([
    ...(source === "annotation-only" ? [] : defined),
    ...(source === "defined-hosts-only" ? [] : annotatedNamesOf(ingress)),
  ]);
}

/** Where a name of the route and that of a listener meet, the narrower of the two. */
export function claimsOfRoute(route: Route, parents: readonly Parent[]): string[] {
  const { parentRefs = [], hostnames = [] } = route.spec;
  const listeners = parentRefs.flatMap((reference) =>
    parents
      .filter((parent) => refersTo(reference, route, parent))
      .flatMap(({ spec }) => spec.listeners)
      .filter(({ name }) => name === (reference.sectionName ?? name)),
  );
  const names = [...(hostnames.length > 0 ? hostnames : [undefined]), ...annotatedNamesOf(route)];
  const narrower = (name: string | undefined, hostname: string | undefined) => {
    if (name && takes(hostname, name)) return name;
    return hostname && takes(name, hostname) ? hostname : [];
  };
  return distinct(listeners.flatMap(({ hostname }) => names.flatMap((name) => narrower(name, hostname))));
}

/** A route that serves the host only as one of a wildcard's is not among them. */
export const routesClaiming = (host: string, { routes, parents }: GatewaySide): Route[] =>
  routes.filter((route) => claimsOfRoute(route, parents).includes(host));

export function valuesOf({ args }: Pick<Controller, "args">, flag: string): string[] {
  return args.flatMap((arg, index) => {
    if (arg === flag) return args[index + 1] ?? [];
    return arg.startsWith(`${flag}=`) ? arg.slice(flag.length + 1) : [];
  });
}

/** Where any of these would have put the TXT record that marks the host as its own. */
export function ownerRecordsOf(host: string, controllers: readonly Controller[]): string[] {
  const [label = "", ...domain] = host.split(".");
  const names = [{ args: [] }, ...controllers].flatMap((controller) => {
    const option = (name: string) => valuesOf(controller, `--txt-${name}`).at(-1);
    const own = label === "*" ? (option("wildcard-replacement") ?? label) : label;
    const affixed = `${option("prefix") ?? ""}{}${option("suffix") ?? ""}`;
    return ["", "a", "aaaa", "cname"].map((type) => {
      const isTemplate = affixed.includes("%{record_type}");
      const typed = type && !isTemplate ? `${type}-${own}` : own;
      return [affixed.replaceAll("%{record_type}", type).replace("{}", typed), ...domain].join(".");
    });
  });
  return distinct(names).filter((name) => /^[\w*][\w*.-]*$/.test(name));
}
