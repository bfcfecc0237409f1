// A default certificate gives a TLS port a site for the clients that name no known host, and routes them by `Host`.
import { type Collection, equal, type Filing, type Group } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf } from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import { ANY_HOST } from "../hostnames.ts";
import type { Parent } from "../listeners/parents.ts";
import { byPrecedence } from "../listeners/precedence.ts";
import { carrierOf } from "../listeners/protocols.ts";
import { type Host, hostKey, type Site, type Sites } from "../listeners/sites.ts";
import { type Standing, settingsIn, UNGOVERNED } from "./precedence.ts";
import { CONNECTION_FEATURES } from "./scopes.ts";
import { targetKey } from "./targets.ts";

export interface Fallback {
  /** The port's listener for every host name, with its own certificates, or else one made for the purpose. */
  readonly site: Site;
  /** The default certificate that won. */
  readonly secret: ClusterObjectRef;
}

/** By `fallbackKey`. */
export type Fallbacks = Collection<Fallback>;

export const fallbackKey = (host: Omit<Host, "hostname">): string => hostKey({ ...host, hostname: ANY_HOST });

const wishesAt = ({ parent, listenerName }: Site, listenerWishes: Collection<Standing>) =>
  settingsIn(listenerWishes.get(targetKey(parent, listenerName)) ?? UNGOVERNED, CONNECTION_FEATURES) ?? {};

interface OfferSources {
  readonly listenerWishes: Collection<Standing>;
  readonly parents: Collection<Parent>;
  readonly gateways: Collection<ManagedGateway>;
}

/** It answers for every name, so in a global fleet only a cluster that is allowed them all can offer one. */
export function fallbackOfferedBy(site: Site, sources: OfferSources): Filing<Fallback>[] {
  const secret = site.protocol === "HTTPS" && wishesAt(site, sources.listenerWishes).defaultCertificate;
  const parent = secret && sources.parents.get(site.parent);
  if (!parent || !sources.gateways.get(parent.gateway)?.allowedHostnames.includes(ANY_HOST)) return [];
  const { trust: _, admitsAnyone: __, ...open } = site;
  const made = { ...open, hostname: ANY_HOST, served: true, isCurrent: true, secrets: [secret] };
  return [[fallbackKey(site), { site: made, secret }]];
}

const isOpenToAll = ({ protocol, trust }: Site) => protocol === "HTTPS" && !trust;

/** The oldest offer wins. A listener for every host name has those clients already, and keeps them. */
export function fallbackAmong(offers: Group<Fallback>, sites: Sites): Fallback | undefined {
  const oldest = offers.reduce((best, offer) =>
    byPrecedence(offer.site.precedence, best.site.precedence) < 0 ? offer : best,
  );
  const hostless = sites.get(hostKey(oldest.site));
  if (!hostless?.served) return oldest;
  return isOpenToAll(hostless) ? { ...oldest, site: hostless } : undefined;
}

export const fleetByDefaultCertificate = ({ site, secret }: Fallback): Filing<string>[] => [
  [clusterKeyOf(secret), site.fleet],
];

/** What a site's own chain would have held a client to. */
function checksOf(site: Site, listenerWishes: Collection<Standing>) {
  const { tlsVersions, trustedProxies, headersWithUnderscores = "Allow" } = wishesAt(site, listenerWishes);
  return { oldestTls: tlsVersions?.min ?? "1.2", trustedProxies, headersWithUnderscores };
}

/**
 * Whether a port's fallback serves a site's hosts or turns them away. Leaving out the server name must never be a way
 * round a check. Undefined if the port has no fallback, and for its own site.
 */
export function isServedByFallback(
  site: Site,
  fallbacks: Fallbacks,
  listenerWishes: Collection<Standing>,
): boolean | undefined {
  if (carrierOf(site) !== "TLS" || site.hostname === ANY_HOST) return undefined;
  const fallback = fallbacks.get(fallbackKey(site));
  if (!fallback) return undefined;
  const checks = (one: Site) => checksOf(one, listenerWishes);
  return site.served && isOpenToAll(site) && equal(checks(site), checks(fallback.site));
}
