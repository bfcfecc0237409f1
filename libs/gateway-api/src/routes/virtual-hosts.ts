import type { Collection, Filing } from "@chancery/incremental";
import { type Backend, backendKey } from "../backends/backend.ts";
import { coveringNames } from "../hostnames.ts";
import { type Host, hostKey, type Sites, siteHeldBy } from "../listeners/sites.ts";
import { bySeniority } from "../seniority.ts";
import { bySpecificity, type Match } from "./match.ts";
import type { PlacedRouting, Routing } from "./route.ts";
import type { Action } from "./rule.ts";

/** A host that routes name, within the site that owns it. */
export interface RoutedHost extends Host {
  readonly secure: boolean;
  readonly siteHostname: string;
}

export const siteKeyOf = (host: RoutedHost): string => hostKey({ ...host, hostname: host.siteHostname });

export interface HostRoute {
  readonly host: RoutedHost;
  readonly routing: Routing;
}

export interface RuleRef {
  /** The HTTPRoute's key. */
  readonly origin: string;
  /** In its `spec.rules`. */
  readonly index: number;
}

export interface VirtualHost {
  readonly host: RoutedHost;
  /** The first that matches a request decides it. */
  readonly entries: readonly { readonly match: Match; readonly action: Action; readonly rule: RuleRef }[];
  /** The keys of its HTTPRoutes. */
  readonly origins: readonly string[];
}

/** Listeners are isolated: a route counts for a name only on the listener that owns that name. */
export function routeByHost(
  { routing, attachments }: PlacedRouting,
  sites: Sites,
): Iterable<Filing<HostRoute>> {
  const filed = new Map<string, HostRoute>();
  for (const { fleet, parent, listeners } of attachments) {
    for (const { name, port, hostnames } of listeners) {
      for (const hostname of hostnames) {
        const site = siteHeldBy(parent, name, { fleet, port, hostname }, sites);
        if (!site?.served) continue;
        const host = { fleet, port, hostname, secure: site.secure, siteHostname: site.hostname };
        filed.set(hostKey(host), { host, routing });
      }
    }
  }
  return filed;
}

/** A host's own routes, then those of each wider wildcard of its site, which a proxy would not try by itself. */
export function virtualHostOf(
  { host }: HostRoute,
  routesByHost: Collection<readonly HostRoute[]>,
): VirtualHost {
  const names = coveringNames(host.hostname);
  const origins = new Set<string>();
  const entries = names.slice(0, names.indexOf(host.siteHostname) + 1).flatMap((hostname) => {
    const routings = (routesByHost.get(hostKey({ ...host, hostname })) ?? [])
      .map(({ routing }) => routing)
      .filter(({ origin }) => !origins.has(origin));
    for (const { origin } of routings) origins.add(origin);
    return inOrderOfPrecedence(routings);
  });
  return { host, entries, origins: [...origins] };
}

/** The sort is stable, so equal matches stay in the order of their routes' seniority, then of their rules. */
const inOrderOfPrecedence = (routings: readonly Routing[]): VirtualHost["entries"] =>
  routings
    .toSorted((a, b) => bySeniority(a.seniority, b.seniority))
    .flatMap(({ origin, rules }) =>
      rules.flatMap(({ matches, action }, index) =>
        matches.map((match) => ({ match, action, rule: { origin, index } })),
      ),
    )
    .sort((a, b) => bySpecificity(a.match, b.match));

export const backendsOf = ({ entries }: VirtualHost): Backend[] =>
  entries.flatMap(({ action }) => action.shares.flatMap(({ backend }) => backend ?? []));

export interface BackendUse {
  readonly fleet: string;
  readonly backend: Backend;
}

export function backendsByFleet(virtualHost: VirtualHost): Iterable<Filing<BackendUse>> {
  const { fleet } = virtualHost.host;
  return new Map(
    backendsOf(virtualHost).map((backend) => [`${fleet}/${backendKey(backend)}`, { fleet, backend }]),
  );
}
