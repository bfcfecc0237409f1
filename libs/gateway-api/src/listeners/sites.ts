import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf } from "@chancery/model";
import { coveringNames } from "../hostnames.ts";
import type { Trust } from "../trust/trust.ts";
import type { SettledParent } from "./conflicts.ts";
import { listenerIdentity } from "./parents.ts";
import { byPrecedence, type Precedence } from "./precedence.ts";
import { carrierOf, type Protocol, portKey } from "./protocols.ts";

/** A host name, or a wildcard, on one port of one fleet. */
export interface Host {
  readonly fleet: string;
  readonly port: number;
  /** Needed only to tell a UDP port from the TCP port of that number. */
  readonly protocol?: Protocol | undefined;
  readonly hostname: string;
}

export const hostKey = (host: Host): string => `${portKey(host.fleet, host)}/${host.hostname}`;

/** The listener that won a host. It owns every name that its host name covers and no narrower site's does. */
export interface Site extends Host {
  readonly protocol: Protocol;
  /** The proxy ends TLS for it. */
  readonly secure: boolean;
  /** A site that is not served still keeps its names from the others. */
  readonly served: boolean;
  readonly secrets: readonly ClusterObjectRef[];
  /** The CAs that its clients' certificates are checked against. */
  readonly trust?: Trust | undefined;
  /** It also serves a client that fails that check. */
  readonly admitsAnyone?: boolean;
  /** Some certificate of it is neither expired nor yet to become valid. */
  readonly isCurrent: boolean;
  /** The key of its Gateway or ListenerSet. */
  readonly parent: string;
  /** Its `listenerIdentity`. */
  readonly listener: string;
  readonly listenerName: string;
  readonly precedence: Precedence;
}

/** By `hostKey`. */
export type Sites = Collection<Site>;

export function* sitesOf({ ref, fleet, precedence, listeners }: SettledParent): Iterable<Filing<Site>> {
  for (const listener of listeners) {
    const { owned, port, protocol, endsTls, served, certificates, clientCheck } = listener;
    if (!protocol) continue;
    const usable = certificates.flatMap(({ secret, usable }) => (served && usable && secret) || []);
    const secrets = [...new Map(usable.map((secret) => [clusterKeyOf(secret), secret])).values()];
    const isCurrent = served && certificates.some(({ usable, outOfDate }) => usable && !outOfDate);
    const holder = {
      parent: clusterKeyOf(ref),
      listener: listenerIdentity(ref, listener),
      listenerName: listener.name,
      precedence,
    };
    for (const hostname of owned) {
      const site = {
        fleet,
        port,
        hostname,
        protocol,
        secure: endsTls,
        served,
        secrets,
        ...(served &&
          clientCheck && {
            trust: clientCheck.trust,
            admitsAnyone: clientCheck.mode === "AllowInsecureFallback",
          }),
        isCurrent,
        ...holder,
      };
      yield [hostKey(site), site];
    }
  }
}

const fitnessOf = ({ served, isCurrent }: Site) => Number(served) + Number(isCurrent);

/** Of a listener's copies in several clusters, the oldest with a valid certificate gives it, else the oldest with any. */
export const leadingCopy = (copies: readonly Site[]): Site =>
  copies.reduce((best, copy) =>
    (fitnessOf(best) - fitnessOf(copy) || byPrecedence(copy.precedence, best.precedence)) < 0 ? copy : best,
  );

export function siteOwning(host: Host, sites: Sites): Site | undefined {
  for (const hostname of coveringNames(host.hostname)) {
    const site = sites.get(hostKey({ ...host, hostname }));
    if (site) return site;
  }
  return undefined;
}

/** The site that owns a host, if it is that of the listener with this identity. */
export function siteHeldBy(listener: string, host: Host, sites: Sites): Site | undefined {
  const site = siteOwning(host, sites);
  return site?.listener === listener ? site : undefined;
}

/** The sites that a connection for this one's name would reach in its place: each wider one, up to the first that is served. */
export function widerSites(site: Site, sites: Sites): Site[] {
  const found: Site[] = [];
  if (carrierOf(site) !== "TLS") return found;
  for (const hostname of coveringNames(site.hostname).slice(1)) {
    const wider = sites.get(hostKey({ ...site, hostname }));
    if (wider) found.push(wider);
    if (wider?.served) break;
  }
  return found;
}

/** Files a site's name under the wildcard sites that it is carved out of, which must turn it away. */
export const hostnameByWiderSite = (site: Site, sites: Sites): Filing<Pick<Site, "hostname" | "served">>[] =>
  widerSites(site, sites).map((wider) => [hostKey(wider), { hostname: site.hostname, served: site.served }]);

export interface SecretUse {
  readonly fleet: string;
  readonly secret: ClusterObjectRef;
  /** The name that proxies ask for it by, if they fetch it on demand. */
  readonly hostname?: string;
}

export const secretsByHost = ({ fleet, hostname, secrets }: Site): Filing<SecretUse>[] =>
  secrets.map((secret) => [`${fleet}/${hostname}`, { fleet, secret, hostname }]);

export const secretsByFleet = ({ fleet, secrets }: Site): Filing<SecretUse>[] =>
  secrets.map((secret) => [`${fleet}/${clusterKeyOf(secret)}`, { fleet, secret }]);
