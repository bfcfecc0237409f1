// A stream has nothing to match on but its port and server name, so each host has one route: the oldest.
import type { Collection, Filing, Group } from "@chancery/incremental";
import { type Backend, backendKey } from "../backends/backend.ts";
import { asClient, type Client } from "../backends/client.ts";
import { acrossClusters, pooledAmong, type Share, sharesOf } from "../backends/shares.ts";
import { type Allowances, isAllowed } from "../fleets.ts";
import { coveringNames } from "../hostnames.ts";
import { hostKey, type Site, type Sites, siteHeldBy, widerSites } from "../listeners/sites.ts";
import {
  agree,
  type RulePolicySources,
  type RuleSettings,
  rulePolicyOf,
  sharesUnder,
} from "../policies/rules.ts";
import type { Overruled } from "../routes/copies.ts";
import { bySeniority } from "../seniority.ts";
import { type Offer, type TransportRoute, trafficOn } from "./route.ts";

/** Where the connections or datagrams for one host go. */
export interface Forwarding {
  readonly site: Site;
  /** The site's own, or a name within it. */
  readonly hostname: string;
  /** A share with no backend is refused, as is everything if there are no shares. */
  readonly shares: readonly Share[];
  readonly settings?: RuleSettings | undefined;
  readonly overruled: readonly Overruled[];
  /** The keys of its routes and their policies. */
  readonly origins: readonly string[];
}

export interface Contender extends Offer {
  readonly site: Site;
  readonly hostname: string;
  /** How much wider than the host its name was written. It is above 0 only in a global fleet. */
  readonly width: number;
}

/** Listeners are isolated: a route counts for a name only on the listener that owns that name. */
export function contenderByHost(
  { offers, attachments }: TransportRoute,
  sites: Sites,
): Iterable<Filing<Contender>> {
  const filed = new Map<string, Contender>();
  for (const { fleet, listeners } of attachments) {
    for (const listener of listeners) {
      const { identity, port, protocol, hostnames, written, isClosed } = listener;
      const offer = offers[trafficOn(listener)];
      if (isClosed || !offer) continue;
      for (const hostname of hostnames) {
        const host = { fleet, port, protocol, hostname };
        const site = siteHeldBy(identity, host, sites);
        const width = coveringNames(hostname).findIndex((name) => written.includes(name));
        if (site?.served) filed.set(hostKey(host), { ...offer, site, hostname, width });
      }
    }
  }
  return filed;
}

interface ForwardingSources extends RulePolicySources {
  readonly allowances: Allowances;
  readonly clients: Collection<Client>;
}

/** The winner's namesakes in other clusters add their backends to its own, if their policies agree. */
export function forwardingOf(contenders: Group<Contender>, sources: ForwardingSources): Forwarding {
  const { allowances, clients } = sources;
  const winner = contenders.reduce((best, other) =>
    (other.width - best.width || bySeniority(other.seniority, best.seniority)) < 0 ? other : best,
  );
  const { site, hostname } = winner;
  const ruleOf = ({ origin }: Contender) => ({ origin, index: 0 });
  const policy = rulePolicyOf(ruleOf(winner), site, sources);
  const isCopy = (other: Contender) =>
    other.seniority.name === winner.seniority.name &&
    agree(policy, rulePolicyOf(ruleOf(other), site, sources));
  const mayServe = (cluster: string) => isAllowed(cluster, { fleet: site.fleet, hostname }, allowances);
  const client = clients.get(site.parent);
  const sharesIn = ({ choices, cluster }: Contender) =>
    sharesOf(choices, (offers) =>
      asClient(
        pooledAmong(offers, (one) => one === cluster || mayServe(one)),
        client,
      ),
    );
  const copies = contenders.filter(isCopy);
  const shares = copies.length > 1 ? acrossClusters(copies.map(sharesIn)) : sharesIn(winner);
  return {
    site,
    hostname,
    shares: policy ? sharesUnder(policy, shares) : shares,
    settings: policy?.settings,
    overruled: contenders.flatMap((loser) =>
      isCopy(loser) || loser.width > winner.width ? [] : { rule: ruleOf(loser), by: ruleOf(winner) },
    ),
    origins: [...contenders, ...(policy?.effects ?? [])].map(({ origin }) => origin),
  };
}

export const unrouted = (site: Site): Forwarding => ({
  site,
  hostname: site.hostname,
  shares: [],
  overruled: [],
  origins: [],
});

/**
 * What a site does with the names that no route has: it refuses them, or a wider site would get them. One that is not
 * served needs that only under a TLS listener, which has no way to answer 421.
 */
export function refusalOf(site: Site, sites: Sites): Forwarding | undefined {
  if (site.served) return unrouted(site);
  const wider = widerSites(site, sites).at(-1);
  return wider?.served && wider.protocol === "TLS" ? unrouted(site) : undefined;
}

export const backendsIn = ({ shares }: Forwarding): Backend[] =>
  shares.flatMap(({ backend }) => backend ?? []);

/** UDP is left out: its backends are folded into one cluster for the port. */
export function streamBackendsByFleet(forwarding: Forwarding): Filing<{ fleet: string; backend: Backend }>[] {
  const { fleet, protocol } = forwarding.site;
  if (protocol === "UDP") return [];
  return backendsIn(forwarding).map((backend) => [`${fleet}/${backendKey(backend)}`, { fleet, backend }]);
}

export const overruledByTransportRoute = ({ overruled }: Forwarding): Filing<Overruled>[] =>
  overruled.map((one) => [one.rule.origin, one]);
