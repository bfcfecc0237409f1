import { join } from "node:path";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  type Backend,
  type Kubernetes,
  type Manifest,
  manifests,
  startBackend,
  startKubernetes,
  tempDir,
} from "../kit/index.ts";
import { type Host, HTTP_PORT, hostAt, listenerOf, routeOf } from "./hosts.ts";
import { cachedLeaves } from "./leaves.ts";

export const CLUSTER = "bench";
export const GATEWAY = "web";

export const fleetOf = (cluster: string) => `${cluster}.default.${GATEWAY}`;
export const clusterNameOf = (cluster: string, { name }: Host) => `${cluster}/default/${name}/80/http1`;

/** A ListenerSet holds at most 64. */
const HOSTS_PER_SET = 50;

/** What every subject starts from: an API server that holds all the hosts, and two backends. */
export interface Stage {
  kubernetes: Kubernetes;
  hosts: Host[];
  backends: [Backend, Backend];
  /** The file in which Chancery leaves what it rendered, for the floor to serve. */
  configuration: string;
  /** One that has no objects yet, with a ListenerSet of its own. */
  nextHost(): Host;
  stop(): Promise<void>;
}

/** `layout` is the spec of a Fleet. With one, each host is served over plain HTTP too. */
export async function setStage(size: number, layout?: object): Promise<Stage> {
  const hosts = hostsUpTo(size);
  const [kubernetes, blue, green] = await Promise.all([
    startKubernetes(),
    startBackend("blue"),
    startBackend("green"),
  ]);
  await kubernetes.apply(...(await siteOf(hosts, layout)));
  await kubernetes.apply(...hosts.map(({ name }) => manifests.endpointSlice(name, blue)));

  let next = size;
  return {
    kubernetes,
    hosts,
    backends: [blue, green],
    configuration: join(tempDir("bench"), "configuration.json"),
    nextHost: () => hostAt(next, `added-${next++}`),
    async stop() {
      await Promise.all([kubernetes.stop(), blue.stop(), green.stop()]);
    },
  };
}

const hostsUpTo = (size: number): Host[] =>
  Array.from({ length: size }, (_, index) => hostAt(index, `set-${Math.floor(index / HOSTS_PER_SET)}`));

/** Every object of these hosts but their EndpointSlices. */
async function siteOf(hosts: Host[], layout?: object): Promise<Manifest[]> {
  return [
    ...(layout ? [fleet(GATEWAY, "None", layout), classOf(GATEWAY)] : [manifests.gatewayClass()]),
    manifests.gateway(GATEWAY, { listeners: [manifests.httpListener({ port: HTTP_PORT })] }),
    ...listenerSets(hosts),
    ...(await cachedLeaves(hosts)).map(({ host, leaf }) => manifests.tlsSecret(host.name, leaf)),
    // Headless, since Envoy never uses a cluster IP and allocating one is a second write.
    ...hosts.map(({ name }) => manifests.service(name, { clusterIP: "None" })),
    ...hosts.map((host) => routeOf(host)),
    ...(layout ? hosts.map(plainRouteOf) : []),
  ];
}

export const plainRouteOf = ({ name, hostname }: Host): Manifest =>
  manifests.httpRoute(`${name}-plain`, { gateway: GATEWAY, hostnames: [hostname], backend: name });

function listenerSets(hosts: Host[]) {
  return [...new Set(hosts.map(({ listenerSet }) => listenerSet))].map((name) => {
    const listeners = hosts.filter(({ listenerSet }) => listenerSet === name).map(listenerOf);
    return manifests.listenerSet(name, { gateway: GATEWAY, listeners });
  });
}
