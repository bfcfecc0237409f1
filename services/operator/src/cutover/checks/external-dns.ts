// Each way in which a handover would leave a name with no claimant, and so cost it its record.
import type { CutoverHost } from "@chancery/model";
import type { Controller } from "../facts/facts.ts";
import { type Found, type Ingress, type Parent, type Route, titleOf } from "../facts/shapes.ts";
import {
  claimsOfIngress,
  claimsOfRoute,
  isHeld,
  routesClaiming,
  settingOf,
  valuesOf,
} from "../plan/claims.ts";
import { classOf, serving } from "../plan/ingress-side.ts";
import { selects } from "../plan/selector.ts";
import { type Check, type Finding, fail, type Plan, warn } from "./check.ts";

export const externalDns: Check = {
  name: "external-dns",
  healthy: "external-dns can take over each record that it owns",
  *find(plan) {
    for (const host of plan.hosts) {
      if (plan.to === "Gateway") yield* namesLeftBehind(host, plan);
      if (host.mover !== "ExternalDNS") continue;
      yield* sharedRoutes(host, plan);
      if (plan.to === "Gateway") yield* faultsOfHandover(host, plan);
    }
  },
};

const isClaimedByNeighbour = (name: string, { neighbours }: Plan): boolean =>
  neighbours.some((other) => !isHeld(other) && claimsOfIngress(other).includes(name));

function* namesLeftBehind(host: CutoverHost, plan: Plan): Iterable<Finding> {
  const { estate, ingresses, gatewaySideOf, dnsOf } = plan;
  const heirs = routesClaiming(host.name, gatewaySideOf(host.name));
  const inherited = estate.routes
    .filter((route) => !isHeld(route) || heirs.includes(route))
    .flatMap((route) => claimsOfRoute(route, estate.parents));
  for (const name of dnsOf(host).companions) {
    const claimant = ingresses.find((ingress) => claimsOfIngress(ingress).includes(name));
    if (!claimant || inherited.includes(name) || isClaimedByNeighbour(name, plan)) continue;
    yield fail(
      `external-dns publishes ${name} for ${titleOf(claimant)} alone, and would delete it; give it a rule and a route, so that it moves too, or take it out of spec.tls and the hostname annotation`,
    );
  }
}

/** On the way back a route lets go of all its names at once. */
function* sharedRoutes({ name }: CutoverHost, plan: Plan): Iterable<Finding> {
  const { estate, hosts, ingresses, gatewaySideOf, to } = plan;
  const kept = [...hosts.map((host) => host.name), ...ingresses.flatMap(claimsOfIngress)];
  for (const route of routesClaiming(name, gatewaySideOf(name))) {
    const other = claimsOfRoute(route, estate.parents).find(
      (one) => !kept.includes(one) && !isClaimedByNeighbour(one, plan),
    );
    if (!other || (to === "Ingress" && isHeld(route))) continue;
    yield (to === "Ingress" ? fail : warn)(
      `${titleOf(route)} also claims ${other}, whose record external-dns would delete on the way back; give ${name} a route of its own`,
    );
  }
}

function* faultsOfHandover(host: CutoverHost, plan: Plan): Iterable<Finding> {
  const { name } = host;
  const side = plan.gatewaySideOf(name);
  const [ingresses, routes] = [serving(name, plan.ingresses), routesClaiming(name, side)];
  if (routes.length === 0 && side.routes.length > 0)
    yield fail(`no route names ${name} itself, so external-dns would delete its record; add it to hostnames`);
  const early = routes.find((route) => !isHeld(route));
  if (early && !host.hasLeft && host.phase === "Waiting") {
    yield warn(
      `${titleOf(early)} already claims ${name}, so external-dns may move it before the probes pass; annotate it as \`chancery migrate\` does`,
    );
  }
  // The record leads to something in front of nginx, such as a tunnel.
  const target = ingresses.map((ingress) => settingOf(ingress, "target")).find(Boolean);
  const bare = side.gateways.find((gateway) => !settingOf(gateway, "target"));
  if (target && bare && host.record === "Unreadable") {
    yield fail(
      `external-dns points ${name} at ${target}, and would point it straight at ${titleOf(bare)}; give that the target annotation too`,
    );
  }

  const readers = plan.environs.externalDns.filter((one) => ingresses.some((each) => reads(one, each)));
  if (readers.length === 0) {
    yield warn(
      "no running pod of external-dns was found that reads the Ingress; make sure that it has --source=gateway-httproute, or it will delete the records",
    );
  }
  for (const reader of readers) {
    const { title, args } = reader;
    const lead = `${title} would delete the record of ${name}`;
    const cures = routes.map((route) => cureForOverlooking(reader, route, side.gateways));
    if (cures.length > 0 && cures.every(Boolean)) yield fail(`${lead}; ${cures[0]}`);
    const needsSets = side.parents.some(({ type }) => type.kind === "ListenerSet");
    if (needsSets && !args.some((arg) => /^--gateway-listener-sets(=true)?$/.test(arg)))
      yield fail(`${lead}; pass it --gateway-listener-sets`);
    if (valuesOf(reader, "--policy").includes("create-only"))
      yield fail(`${title} changes no record; pass it --policy=upsert-only`);
  }
}

/** By flag, whether a value of it lets some object through. */
type Filters = Readonly<Record<string, (value: string) => boolean>>;

const filtersOn = ({ metadata }: Found): Filters => ({
  "--namespace": (value) => value === metadata.namespace,
  "--label-filter": (value) => selects(value, metadata.labels),
  "--annotation-filter": (value) => selects(value, metadata.annotations),
});

const filtersOnGateway = ({ metadata }: Parent): Filters => ({
  "--gateway-name": (value) => value === metadata.name,
  "--gateway-namespace": (value) => value === metadata.namespace,
  "--gateway-label-filter": (value) => selects(value, metadata.labels),
});

/** The first that keeps the object out, with its value. */
function flagAgainst(controller: Controller, filters: Filters): string | undefined {
  return Object.entries(filters).flatMap(([flag, passes]) => {
    const values = valuesOf(controller, flag).filter(Boolean);
    return values.length === 0 || values.some(passes) ? [] : `${flag}=${values[0]}`;
  })[0];
}

const reads = (controller: Controller, ingress: Ingress): boolean =>
  valuesOf(controller, "--source").includes("ingress") &&
  !flagAgainst(controller, {
    ...filtersOn(ingress),
    "--ingress-class": (value) => value === classOf(ingress),
  });

/** Undefined if it will publish the route's names. */
function cureForOverlooking(controller: Controller, route: Route, gateways: readonly Parent[]) {
  const source = `gateway-${route.type.kind.toLowerCase()}`;
  if (!valuesOf(controller, "--source").includes(source)) return `pass it --source=${source}`;
  const own = flagAgainst(controller, filtersOn(route));
  if (own) return `make ${titleOf(route)} meet its ${own}`;
  const [gateway] = gateways;
  const flags = gateways.map((one) => flagAgainst(controller, filtersOnGateway(one)));
  return gateway && flags.every(Boolean) ? `make ${titleOf(gateway)} meet its ${flags[0]}` : undefined;
}
