import type { Collection, Filing } from "@chancery/incremental";
import { type Backend, backendKey } from "../backends/backend.ts";
import { confinedTo } from "../backends/shares.ts";
import { type Allowances, isAllowed } from "../fleets.ts";
import { coveringNames } from "../hostnames.ts";
import { type Host, hostKey, type Sites, siteHeldBy } from "../listeners/sites.ts";
import { bySeniority } from "../seniority.ts";
import { type Contender, type Entry, mergeCopies, type Overruled } from "./copies.ts";
import { bySpecificity } from "./match.ts";
import type { PlacedRouting, Routing } from "./route.ts";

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

export interface VirtualHost {
  readonly host: RoutedHost;
  /** The first that matches a request decides it. */
  readonly entries: readonly Entry[];
  readonly overruled: readonly Overruled[];
  /** The keys of its HTTPRoutes. */
  readonly origins: readonly string[];
}

/** Listeners are isolated: a route counts for a name only on the listener that owns that name. */
export function routeByHost(
  { routing, attachments }: PlacedRouting,
  sites: Sites,
): Iterable<Filing<HostRoute>> {
  const filed = new Map<string, HostRoute>();
  for (const { fleet, listeners } of attachments) {
    for (const { identity, port, hostnames } of listeners) {
      for (const hostname of hostnames) {
        const site = siteHeldBy(identity, { fleet, port, hostname }, sites);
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
  allowances: Allowances,
): VirtualHost {
  const names = coveringNames(host.hostname);
  const origins = new Set<string>();
  const tiers = names.slice(0, names.indexOf(host.siteHostname) + 1).map((hostname) => {
    const routings = (routesByHost.get(hostKey({ ...host, hostname })) ?? [])
      .map(({ routing }) => routing)
      .filter(({ origin }) => !origins.has(origin));
    for (const { origin } of routings) origins.add(origin);
    return mergeCopies(inOrderOfPrecedence(routings, (cluster) => isAllowed(cluster, host, allowances)));
  });
  return {
    host,
    entries: tiers.flatMap(({ entries }) => entries),
    overruled: tiers[0]?.overruled ?? [],
    origins: [...origins],
  };
}

/** The sort is stable, so equal matches stay in the order of their routes' seniority, then of their rules. */
const inOrderOfPrecedence = (
  routings: readonly Routing[],
  mayServe: (cluster: string) => boolean,
): Contender[] =>
  routings
    .toSorted((a, b) => bySeniority(a.seniority, b.seniority))
    .flatMap((routing) =>
      routing.rules.flatMap(({ matches, action }, index) => {
        const shares = confinedTo(
          (cluster) => cluster === routing.cluster || mayServe(cluster),
          action.shares,
        );
        const rule = { origin: routing.origin, index };
        return matches.map((match) => ({ match, action: { ...action, shares }, rule, routing }));
      }),
    )
    .sort((a, b) => bySpecificity(a.match, b.match));

export const overruledByRoute = ({ overruled }: VirtualHost): Filing<Overruled>[] =>
  overruled.map((one) => [one.rule.origin, one]);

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
