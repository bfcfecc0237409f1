import { isDnsLabel, isFleetName } from "@chancery/model";

/** Who a proxy is. Its certificate says so in a URI, which is the only name that it may carry. */
export interface ProxyIdentity {
  readonly fleet: string;
  /** The cluster that it runs in. */
  readonly cluster: string;
  readonly name: string;
}

/** The name by which a proxy knows an edge, whatever address it reaches it at. */
export const EDGE_URI = "spiffe://chancery/edge";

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
