// Every certificate and route says in which round it was made, so a client can tell an older one from a newer.
import { backendAddresses, type Manifest, manifests } from "../../../kit/index.ts";

export const GLOBAL_FLEET = "world";
export const HTTPS_PORT = 8443;
export const ROUND_HEADER = "x-round";

export interface Host {
  /** Also that of its listener, its Secret and its route. */
  name: string;
  hostname: string;
  cluster: string;
  gateway: string;
  fleet: string;
  /** It has a ListenerSet, and does not stay. */
  isGuest?: boolean;
  /** Its backends are in every cluster, and a proxy prefers its own. */
  isPooled?: boolean;
}

/** A second name on a certificate. */
export const stampOf = (round: number): string => `round-${round}.example.test`;

export const roundIn = (names = ""): number => Number(/\bround-(\d+)\./.exec(names)?.[1]);

const listenerOf = ({ name, hostname }: Host) =>
  manifests.httpsListener({ name, port: HTTPS_PORT, hostname, secret: name });

export const gatewayOf = (name: string, hosts: readonly Host[]): Manifest =>
  manifests.gateway(name, {
    gatewayClassName: name === GLOBAL_FLEET ? GLOBAL_FLEET : "chancery",
    listeners: hosts.filter(({ gateway }) => gateway === name).map(listenerOf),
  });

export const listenerSetOf = (host: Host): Manifest =>
  manifests.listenerSet(host.name, { gateway: host.gateway, listeners: [listenerOf(host)] });

export function routeOf(
  { name, hostname, gateway, isGuest }: Host,
  backend: object,
  round: number,
): Manifest {
  const responseHeaderModifier = { set: [{ name: ROUND_HEADER, value: `${round}` }] };
  return manifests.httpRoute(name, {
    ...(isGuest ? { listenerSet: name } : { gateway }),
    hostnames: [hostname],
    rules: [
      { filters: [{ type: "ResponseHeaderModifier", responseHeaderModifier }], backendRefs: [backend] },
    ],
  });
}

/** Each round has another subset of the addresses, at all of which a backend listens. */
export function endpointsOf(service: string, port: number, round: number): Manifest {
  const subset = 1 + (round % (2 ** backendAddresses.length - 1));
  const addresses = backendAddresses.filter((_, bit) => subset & (1 << bit));
  return manifests.endpointSlice(service, { addresses, port });
}
