// nginx merges all Ingresses of a host into one server, oldest first.
import type { IngressBackend, IngressPath } from "../input/ingress.ts";
import type { Inventory } from "../input/inventory.ts";
import { pathOf } from "../input/parse.ts";
import { groupedBy, sortedBy } from "../order.ts";
import type { Annotated, Configuration, MainIngress } from "../settings/settings.ts";
import { resolveBackend } from "./backends.ts";
import { certificateFor } from "./certificates.ts";
import { hostGuardsOf } from "./host-guards.ts";
import {
  describePath,
  EVERY_HOST,
  type Location,
  type PassthroughServer,
  rewrites,
  type Server,
} from "./server.ts";

interface Sources extends Configuration {
  readonly inventory: Inventory;
  /** Gives the backend of last resort. */
  readonly fallback: MainIngress | undefined;
}

const hostsOf = ({ rules, defaultBackend }: Annotated): string[] =>
  rules.length === 0 && defaultBackend ? [EVERY_HOST] : [...new Set(rules.map(({ host }) => host))];

const pathsOf = ({ rules }: Annotated, hostname: string): IngressPath[] =>
  rules.flatMap(({ host, paths }) => (host === hostname ? paths : []));

const backendOf = ({ namespace, notes }: Annotated, backend: IngressBackend, { inventory }: Sources) =>
  resolveBackend(namespace, backend, inventory, notes);

const keyOf = ({ path, type }: Pick<IngressPath, "path" | "type">): string => `${type} ${path}`;

function locationsOf(
  hostname: string,
  ingresses: readonly [MainIngress, ...MainIngress[]],
  sources: Sources,
): Location[] {
  const locations = new Map<string, Location>();
  for (const ingress of ingresses) {
    for (const rule of pathsOf(ingress, hostname)) {
      const older = locations.get(keyOf(rule))?.ingress;
      if (older)
        ingress.notes.converted(
          describePath(hostname, rule.path),
          `Left out: nginx serves it from Ingress ${pathOf(older)}`,
        );
      else
        locations.set(keyOf(rule), { ...rule, ingress, backend: backendOf(ingress, rule.backend, sources) });
    }
  }
  if ([...locations.values()].some(({ path, type }) => path === "/" && type !== "Exact"))
    return [...locations.values()];

  const ingress =
    (hostname === EVERY_HOST && ingresses.find(({ rules }) => rules.length === 0)) || ingresses[0];
  const owner = ingress.defaultBackend ? ingress : sources.fallback;
  const backend = owner?.defaultBackend && backendOf(owner, owner.defaultBackend, sources);
  return [...locations.values(), { path: "/", type: "Prefix", ingress, backend, isImplied: true }];
}

/** A canary joins the location with its own path and type. Each location takes one. */
function joinCanaries(locationsByHost: Map<string, Location[]>, sources: Sources): void {
  for (const ingress of sources.canaries) {
    for (const hostname of hostsOf(ingress)) {
      const locations = locationsByHost.get(hostname) ?? [];
      const { defaultBackend, rules } = ingress;
      const isForDefault = defaultBackend && rules.length === 0;
      const paths = isForDefault
        ? [{ path: "/", type: "Prefix" as const, backend: defaultBackend }]
        : pathsOf(ingress, hostname);
      for (const rule of paths) {
        const index = locations.findIndex(
          (main) => keyOf(main) === keyOf(rule) && main.backend && !main.canary,
        );
        const main = locations[index];
        const backend = main && backendOf(ingress, rule.backend, sources);
        const why = "Left out, as nginx does: no main Ingress without a canary has this path and pathType";
        if (!main) ingress.notes.approximated(describePath(hostname, rule.path), why);
        else if (backend && "port" in backend) locations[index] = { ...main, canary: { ingress, backend } };
      }
    }
  }
}

function serverOf(
  hostname: string,
  ingresses: readonly [MainIngress, ...MainIngress[]],
  locations: Location[],
  { inventory }: Sources,
): Server {
  const isNamed = hostname !== EVERY_HOST;
  const rooted = ingresses.find(({ redirects }) => redirects.appRoot);
  return {
    hostname,
    ingress: ingresses[0],
    locations,
    isRegexMode: locations.some((one) => !one.isImplied && (one.ingress.usesRegex || rewrites(one))),
    hasTls: isNamed && ingresses.some(({ tls }) => tls.length > 0),
    certificate: isNamed ? certificateFor(hostname, ingresses, inventory) : undefined,
    ...hostGuardsOf(hostname, ingresses),
    appRoot: rooted?.redirects.appRoot && { ingress: rooted, redirect: rooted.redirects.appRoot },
  };
}

/** A host's aliases, and its other form with or without "www.". */
function namesakesOf(server: Server, ingresses: readonly MainIngress[], { inventory }: Sources): Server[] {
  const { hostname } = server;
  const named = ingresses.find(({ aliases }) => aliases.length > 0)?.aliases ?? [];
  const aliases = named.map((alias) => ({ ...server, hostname: alias }));
  const ingress = ingresses.find(({ redirects }) => redirects.fromWww);
  if (!ingress || hostname === EVERY_HOST || hostname.startsWith("*")) return aliases;

  const twin = hostname.startsWith("www.") ? hostname.slice(4) : `www.${hostname}`;
  const certificate = certificateFor(twin, ingresses, inventory);
  const bare = { locations: [], clientAuthority: undefined, appRoot: undefined };
  return [...aliases, { ...server, ...bare, hostname: twin, ingress, certificate, twinOf: hostname }];
}

function passthroughsOf(sources: Sources): Map<string, PassthroughServer> {
  const servers = new Map<string, PassthroughServer>();
  for (const ingress of sources.passthroughs) {
    for (const hostname of hostsOf(ingress)) {
      const backend = pathsOf(ingress, hostname).find(({ path }) => path === "/")?.backend;
      if (!backend || hostname === EVERY_HOST || servers.has(hostname))
        ingress.options.block(
          "ssl-passthrough",
          `${hostname || "A rule"} is left out: it needs a host name of its own, and the path /`,
        );
      else servers.set(hostname, { hostname, ingress, backend: backendOf(ingress, backend, sources) });
    }
  }
  return servers;
}

export function mergeServers(sources: Sources): { servers: Server[]; passthroughs: PassthroughServer[] } {
  const passthroughs = passthroughsOf(sources);
  const claims = sources.ingresses.flatMap((ingress) =>
    hostsOf(ingress).map((hostname) => ({ hostname, ingress })),
  );
  for (const { hostname, ingress } of claims.filter(({ hostname }) => passthroughs.has(hostname)))
    ingress.notes.approximated(
      `host ${hostname}`,
      "Left out: its TLS is passed through, and port 80 now only redirects",
    );

  const hosts = groupedBy(
    claims.filter(({ hostname }) => !passthroughs.has(hostname)),
    ({ hostname }) => hostname,
  ).map(([{ hostname, ingress }, ...rest]) => ({
    hostname,
    ingresses: [ingress, ...rest.map(({ ingress }) => ingress)] as const,
  }));
  const locations = new Map(
    hosts.map(({ hostname, ingresses }) => [hostname, locationsOf(hostname, ingresses, sources)]),
  );
  joinCanaries(locations, sources);

  const servers = new Map<string, Server>();
  for (const { hostname, ingresses } of hosts) {
    const server = serverOf(hostname, ingresses, locations.get(hostname) ?? [], sources);
    servers.set(hostname, server);
    // A real host of that name wins.
    for (const other of namesakesOf(server, ingresses, sources)) {
      if (![locations, passthroughs, servers].some((taken) => taken.has(other.hostname)))
        servers.set(other.hostname, other);
    }
  }
  const byName = <T extends { hostname: string }>(all: Map<string, T>) =>
    sortedBy(all.values(), ({ hostname }) => hostname);
  return { servers: byName(servers), passthroughs: byName(passthroughs) };
}
