import { type HubFile, isDnsLabel, isFleetName } from "@chancery/model";

/** Who a proxy is. Its certificate says so in a URI, which is the only name that it may carry. */
export interface ProxyIdentity {
  readonly fleet: string;
  /** The cluster that it runs in. */
  readonly cluster: string;
  readonly name: string;
}

/** The name by which a proxy knows an edge, whatever address it reaches it at. */
export const EDGE_URI = "spiffe://chancery/edge";

/** The only name of a standby's certificate. Just the proxies of that cluster's own fleets look for it. */
export const standbyUri = (cluster: string): string => `spiffe://chancery/standby/${cluster}`;

/** In the node's metadata, of a proxy that has a standby. */
export const STANDBY_FIELD = "chancery.dev/standby";

/** Followed by a cluster, it is the health check's name for "do you still hear from it?". */
export const CLUSTER_HEALTH_PREFIX = "chancery.cluster/";

/** The cluster whose own fleet this is. Undefined for a global fleet. */
export const homeOf = (fleet: string): string | undefined => /^([^.]+)\./.exec(fleet)?.[1];

const PROXY_URI = /^spiffe:\/\/chancery\/fleet\/([^/]+)\/cluster\/([^/]+)\/proxy\/([^/]+)$/;
const PROXY_NAME = /^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$/;

function faultIn({ fleet, cluster, name }: ProxyIdentity): string | undefined {
  if (!isFleetName(fleet)) return `${JSON.stringify(fleet)} is not a fleet's name`;
  if (!isDnsLabel(cluster)) return `${JSON.stringify(cluster)} is not a cluster's name`;
  if (PROXY_NAME.test(name)) return undefined;
  return `${JSON.stringify(name)} is not a proxy's name; use up to 253 lower-case letters, digits, inner hyphens and dots`;
}

/** Throws if a part could be read back as anything else. */
export function proxyUri(identity: ProxyIdentity): string {
  const fault = faultIn(identity);
  if (fault) throw new Error(fault);
  return `spiffe://chancery/fleet/${identity.fleet}/cluster/${identity.cluster}/proxy/${identity.name}`;
}

/** Gives undefined for anything that `proxyUri` would not have written. */
export function parseProxyUri(uri: string): ProxyIdentity | undefined {
  const [, fleet = "", cluster = "", name = ""] = PROXY_URI.exec(uri) ?? [];
  const identity = { fleet, cluster, name };
  return faultIn(identity) ? undefined : identity;
}

/** As `chancery revoke` and the hub file name a proxy. */
export const proxyId = ({ fleet, name }: ProxyIdentity): string => `${fleet}/${name}`;

/** What the hub calls all of one cluster's proxies of a fleet, which share a Secret. */
export const operatorsProxyName = (cluster: string, generation: number): string =>
  `secret-${generation}.${cluster}`;

/** Undefined for any other name, such as a VM's. */
export const clusterOfOperatorsProxy = (name: string): string | undefined =>
  /^secret-\d+\.([^.]+)$/.exec(name)?.[1];

/** A cluster's own fleets begin with its name. Only a global fleet's name has no dot. */
export const mayServe = (cluster: string, fleet: string, hubFile: HubFile | undefined): boolean =>
  fleet.startsWith(`${cluster}.`) ||
  (hubFile?.fleets.find(({ name }) => name === fleet)?.members.some((one) => one.cluster === cluster) ??
    false);
