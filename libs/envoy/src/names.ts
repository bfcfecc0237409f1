// A name says what a resource is for, never which object asked for it, so that moving that object drains nothing.
// No Kubernetes name or host name holds a slash, so distinct things have distinct names.
import { type Authority, backendKey, isPublicHost, type RuleRef, type Site } from "@chancery/gateway-api";

export const listenerName = (port: number): string => `port-${port}`;

/** Names a UDP port's listener, cluster and endpoints. */
export const udpName = (port: number): string => `udp-${listenerName(port)}`;

export const sniChainName = (port: number, hostname: string): string => `${listenerName(port)}/${hostname}`;

/** Names a filter chain and its route table. Plain HTTP has no SNI to split on, so a port has one of each. */
export const chainName = ({ port, secure, hostname }: Site): string =>
  secure ? sniChainName(port, hostname) : listenerName(port);

/** Names a hashed table and its scope. No host name holds an underscore. */
export const hashedTableName = (port: number, hash: string): string => `${listenerName(port)}/_${hash}`;

/** Names a cluster and its endpoints. */
export const clusterName = backendKey;

/** Names the cluster of a server that a policy asks. No cluster of ours has an underscore in its name. */
export const authorityName = (authority: Authority): string =>
  isPublicHost(authority)
    ? `_public/${authority.hostname.replaceAll(".", "_")}/${authority.port}`
    : clusterName(authority);

/** The one name that does tell of an object. Changing it drains nothing, and a request's rule can be read from it. */
export const routeName = ({ origin, index }: RuleRef): string => `${origin}/rule/${index}`;

export function parseRouteName(name: string): RuleRef | undefined {
  const [, origin, index] = /^(.+)\/rule\/(\d+)$/.exec(name) ?? [];
  return origin === undefined ? undefined : { origin, index: Number(index) };
}

/** No cluster has this name. Routing to it is the only way to answer a share of requests with 500. */
export const UNRESOLVED_CLUSTER = "unresolved-backend";

/** Whether a generated resource, or one of the bootstrap's, may have this name. An EnvoyPatch can add none such. */
export const isReservedName = (name: string): boolean =>
  /\/|^(udp-)?port-\d+$|^chancery-/.test(name) || name === UNRESOLVED_CLUSTER;
