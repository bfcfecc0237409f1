import type { Collection, Filing } from "@chancery/incremental";
import { type Backend, backendKey } from "../backends/backend.ts";
import { asClient, type Client } from "../backends/client.ts";
import { type Choose, pooledAmong, sharesOf, withChosenMirrors } from "../backends/shares.ts";
import type { Filters } from "../filters/filters.ts";
import { type Allowances, isAllowed } from "../fleets.ts";
import { coveringNames } from "../hostnames.ts";
import { type Host, hostKey, type Sites, siteHeldBy } from "../listeners/sites.ts";
import { entryUnderPolicies } from "../policies/entries.ts";
import { isPublicHost } from "../policies/features/authority.ts";
import { authoritiesAskedBy } from "../policies/needs.ts";
import type { RulePolicySources } from "../policies/rules.ts";
import { bySeniority } from "../seniority.ts";
import { type Contender, type Entry, mergeCopies, type Overruled, type RuleRef } from "./copies.ts";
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
  /** The key of the Gateway or ListenerSet whose site it is. */
  readonly parent: string;
  readonly listenerName: string;
  readonly routing: Routing;
  /** The name under which it ranks. It is wider than the host's only in a global fleet. */
  readonly tier: string;
}

export interface VirtualHost {
  readonly host: RoutedHost;
  /** The first that matches a request decides it. */
  readonly entries: readonly Entry[];
  readonly overruled: readonly Overruled[];
  /** The keys of its routes and their policies. */
  readonly origins: readonly string[];
}

/** Listeners are isolated: a route counts for a name only on the listener that owns that name. */
export function routeByHost(
  { routing, attachments }: PlacedRouting,
  sites: Sites,
): Iterable<Filing<HostRoute>> {
  const filed = new Map<string, HostRoute>();
  for (const { fleet, listeners } of attachments) {
    for (const { identity, port, hostnames, written, isClosed } of listeners) {
      if (isClosed) continue;
      for (const hostname of hostnames) {
        const site = siteHeldBy(identity, { fleet, port, hostname }, sites);
        if (!site?.served) continue;
        const host = { fleet, port, hostname, secure: site.secure, siteHostname: site.hostname };
        const tier = coveringNames(hostname).find((name) => written.includes(name)) ?? hostname;
        filed.set(hostKey(host), {
          host,
          parent: site.parent,
          listenerName: site.listenerName,
          routing,
          tier,
        });
      }
    }
  }
  return filed;
}

interface HostSources extends RulePolicySources {
  readonly allowances: Allowances;
  readonly clients: Collection<Client>;
}

/** A host's own routes, then those of each wider wildcard of its site, which a proxy would not try by itself. */
export function virtualHostOf(
  { host, parent, listenerName }: HostRoute,
  routesByHost: Collection<readonly HostRoute[]>,
  sources: HostSources,
): VirtualHost {
  const { allowances, clients } = sources;
  const listener = { parent, listenerName, secure: host.secure };
  const client = clients.get(parent);
  const chooseFor = (routing: Routing): Choose => {
    const isWelcome = (cluster: string) =>
      cluster === routing.cluster || isAllowed(cluster, host, allowances);
    return (offers) => asClient(pooledAmong(offers, isWelcome), client);
  };

  const names = coveringNames(host.hostname);
  const routes = new Map<string, HostRoute>();
  for (const hostname of names.slice(0, names.indexOf(host.siteHostname) + 1)) {
    for (const route of routesByHost.get(hostKey({ ...host, hostname })) ?? []) {
      if (!routes.has(route.routing.origin)) routes.set(route.routing.origin, route);
    }
  }
  const tiers = names.map((name) => {
    const routings = [...routes.values()].flatMap(({ routing, tier }) => (tier === name ? routing : []));
    return mergeCopies(
      inOrderOfPrecedence(routings, chooseFor).map((one) => entryUnderPolicies(one, listener, sources)),
    );
  });
  // The wider host reports what is settled among its own routes.
  const isOwn = ({ origin }: RuleRef) => routes.get(origin)?.host.hostname === host.hostname;
  const entries = tiers.flatMap(({ entries }) => entries);
  const policies = entries.flatMap(({ effects = [] }) => effects.map(({ origin }) => origin));
  return {
    host,
    entries,
    overruled: tiers.flatMap(({ overruled }) => overruled).filter(({ rule }) => isOwn(rule)),
    origins: [...routes.keys(), ...new Set(policies)],
  };
}

/** The sort is stable, so equal matches stay in the order of their routes' seniority, then of their rules. */
const inOrderOfPrecedence = (
  routings: readonly Routing[],
  chooseFor: (routing: Routing) => Choose,
): Contender[] =>
  routings
    .toSorted((a, b) => bySeniority(a.seniority, b.seniority))
    .flatMap((routing) =>
      routing.rules.flatMap(({ matches, action, choices }, index) => {
        const choose = chooseFor(routing);
        const chosen = { ...withChosenMirrors(action, choose), shares: sharesOf(choices, choose) };
        const rule = { origin: routing.origin, index };
        return matches.map((match) => ({ match, action: chosen, rule, routing }));
      }),
    )
    .sort((a, b) => bySpecificity(a.match, b.match));

export const overruledByRoute = ({ overruled }: VirtualHost): Filing<Overruled>[] =>
  overruled.map((one) => [one.rule.origin, one]);

const mirrorsOf = ({ mirrors = [] }: Filters = {}) => mirrors.map(({ to }) => to);

export const backendsOf = (virtualHost: VirtualHost): Backend[] => [
  ...virtualHost.entries.flatMap(({ action }) =>
    action.shares.flatMap(({ backend, filters }) =>
      backend ? [backend, ...mirrorsOf(action), ...mirrorsOf(filters)] : [],
    ),
  ),
  ...authoritiesAskedBy(virtualHost).flatMap((authority) => (isPublicHost(authority) ? [] : authority)),
];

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
