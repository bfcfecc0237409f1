// Envoy rebuilds a whole listener for a new chain, and a whole route table for a new host. A fleet may opt out of both.
import { type Collection, equal, type Filing } from "@chancery/incremental";
import type { LayoutFields } from "@chancery/model";
import { isWildcard } from "./hostnames.ts";
import { portKey } from "./listeners/protocols.ts";
import { hostKey, type Site, type Sites, widerSites } from "./listeners/sites.ts";
import type { ConnectionPolicy } from "./policies/listeners.ts";

export interface Layout {
  readonly hashesPlainHttp: boolean;
  /** One port only, since Envoy asks for a certificate by server name alone. */
  readonly onDemandPort: number | undefined;
}

const HTTPS_PORT = 443;

/** Undefined for the usual layout. */
export function layoutOf({ routeTables, onDemandCertificates }: LayoutFields): Layout | undefined {
  const hashesPlainHttp = routeTables === "Hashed";
  const onDemandPort = onDemandCertificates && (onDemandCertificates.port ?? HTTPS_PORT);
  return hashesPlainHttp || onDemandPort ? { hashesPlainHttp, onDemandPort } : undefined;
}

export interface LayoutSources {
  /** By fleet. */
  readonly layouts: Collection<Layout>;
  /** With those that default certificates make. */
  readonly chainSites: Sites;
  readonly sitePolicies: Collection<ConnectionPolicy>;
  /** By `portKey`. */
  readonly sharedChainPolicies: Collection<ConnectionPolicy>;
}

/** Whether a site's hosts go in its port's hashed tables. An HTTPS site then has no chain of its own either. */
export function isHashed(site: Site, sources: LayoutSources): boolean {
  const layout = sources.layouts.get(site.fleet);
  if (!layout) return false;
  if (site.protocol === "HTTP") return layout.hashesPlainHttp;
  return site.protocol === "HTTPS" && site.port === layout.onDemandPort && canShareChain(site, sources);
}

/** A client of a shared chain can reach all its hosts, so none may hold its clients to more than the others do. */
function canShareChain(
  site: Site,
  { chainSites, sitePolicies, sharedChainPolicies }: LayoutSources,
): boolean {
  const { served, hostname, secrets, trust } = site;
  if (!served || trust || secrets.length !== 1 || isWildcard(hostname) || !hostname.includes("."))
    return false;
  // The shared chain would take the names that the wider site answers for, or lose this one to it.
  if (widerSites(site, chainSites).length > 0) return false;
  return equal(
    sitePolicies.get(hostKey(site))?.settings,
    sharedChainPolicies.get(portKey(site.fleet, site))?.settings,
  );
}

/**
 * The server names that a site's shared chain takes: all of its top-level domain. A client chooses the name of the
 * secret that the proxy asks for, and this keeps it to names with a dot, which no other secret has.
 */
export const sharedNamesOf = ({ hostname }: Site): string => `*${hostname.slice(hostname.lastIndexOf("."))}`;

/** Files a served, hashed site under the chain that it shares. */
export function siteBySharedChain(site: Site): Filing<Site>[] {
  if (!site.served) return [];
  return [
    [site.secure ? hostKey({ ...site, hostname: sharedNamesOf(site) }) : portKey(site.fleet, site), site],
  ];
}
