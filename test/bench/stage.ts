import { type Backend, type Kubernetes, manifests, startBackend, startKubernetes } from "../kit/index.ts";
import { type Host, hostAt, listenerOf, routeOf } from "./hosts.ts";
import { cachedLeaves } from "./leaves.ts";

export const GATEWAY = "web";

/** A ListenerSet holds at most 64. */
const HOSTS_PER_SET = 50;

/** What every subject starts from: an API server that holds all the hosts, and two backends. */
export interface Stage {
  kubernetes: Kubernetes;
  hosts: Host[];
  backends: [Backend, Backend];
  stop(): Promise<void>;
}

export async function setStage(size: number): Promise<Stage> {
  const hosts = Array.from({ length: size }, (_, index) =>
    hostAt(index, `set-${Math.floor(index / HOSTS_PER_SET)}`),
  );
  const [kubernetes, issued, blue, green] = await Promise.all([
    startKubernetes(),
    cachedLeaves(hosts),
    startBackend("blue"),
    startBackend("green"),
  ]);

  await kubernetes.apply(
    manifests.gatewayClass(),
    manifests.gateway(GATEWAY, { listeners: [manifests.httpListener({ port: 8080 })] }),
    ...listenerSets(hosts),
  );
  await kubernetes.apply(...issued.map(({ host, leaf }) => manifests.tlsSecret(host.name, leaf)));
  // Headless, since Envoy never uses a cluster IP and allocating one is a second write.
  await kubernetes.apply(...hosts.map(({ name }) => manifests.service(name, { clusterIP: "None" })));
  await kubernetes.apply(...hosts.map(({ name }) => manifests.endpointSlice(name, blue)));
  await kubernetes.apply(...hosts.map((host) => routeOf(host)));

  return {
    kubernetes,
    hosts,
    backends: [blue, green],
    async stop() {
      await Promise.all([kubernetes.stop(), blue.stop(), green.stop()]);
    },
  };
}

function listenerSets(hosts: Host[]) {
  return [...new Set(hosts.map(({ listenerSet }) => listenerSet))].map((name) => {
    const listeners = hosts.filter(({ listenerSet }) => listenerSet === name).map(listenerOf);
    return manifests.listenerSet(name, { gateway: GATEWAY, listeners });
  });
}
