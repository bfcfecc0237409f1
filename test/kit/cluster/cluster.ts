import { setMaxListeners } from "node:events";
import { writeFileSync } from "node:fs";
import { HOW_TO_GET_NETWORK, inPrivateNetwork } from "../network/private-network.ts";
import { type Kubernetes, type KubernetesOptions, startKubernetes } from "../servers/kubernetes.ts";
import { startControllerManager } from "../servers/kubernetes-controllers.ts";
import { Api } from "./api.ts";
import { HostsFile } from "./hosts-file.ts";
import { startKubelet } from "./kubelet.ts";
import { startLoadBalancer } from "./load-balancer.ts";
import { openApiToPods } from "./service-accounts.ts";

export { spareAddress, UNUSABLE_ADDRESS } from "./load-balancer.ts";

export interface ClusterOptions extends KubernetesOptions {
  /** Lets Pods reach a Service as `<name>.<namespace>.svc.cluster.local`. */
  serviceNames?: boolean;
  /** More of kube-controller-manager's. */
  controllers?: string[];
}

export interface Cluster extends Kubernetes {
  /** What each container has printed, by `namespace/pod/container`, and the cluster's own parts by name. */
  logs(): Record<string, string>;
}

/**
 * A cluster in which Deployments run and LoadBalancer Services answer. The API server and the controllers are
 * real; a pod runner stands in for kubelet and the load balancer. Network policies are not enforced.
 * Pods reach each other by their addresses, and the test at `hostAddress`. Needs "cluster" and "network".
 */
export async function startCluster({
  serviceNames,
  controllers: more,
  ...options
}: ClusterOptions = {}): Promise<Cluster> {
  if (!inPrivateNetwork()) throw new Error(HOW_TO_GET_NETWORK);
  // The private network is the Pods' router. It still has no route out.
  writeFileSync("/proc/sys/net/ipv4/ip_forward", "1");

  const kubernetes = await startKubernetes(options);
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  let troubles = "";
  const api = new Api(kubernetes, ending.signal, (line) => {
    troubles += `${new Date().toISOString()} ${line}\n`;
  });
  const hosts = new HostsFile();
  const apiAccess = await openApiToPods(kubernetes, (error) => api.log(`the API server's relay: ${error}`));
  const [controllers, kubelet] = await Promise.all([
    startControllerManager(kubernetes, more),
    startKubelet(api, { hosts, apiAccess }),
  ]);
  const loadBalancer = startLoadBalancer(api, serviceNames ? hosts : undefined);

  return {
    ...kubernetes,
    logs: () => ({
      "kube-apiserver": kubernetes.output(),
      "kube-controller-manager": controllers.output,
      "pod-runner": troubles,
      ...Object.fromEntries(
        kubelet
          .pods()
          .flatMap(({ name, slots }) =>
            slots.map(({ spec, log }) => [
              `${name}/${spec.name}`,
              log.map(({ text }) => `${text}\n`).join(""),
            ]),
          ),
      ),
    }),
    async stop() {
      ending.abort();
      apiAccess.stop();
      await Promise.all([controllers.kill(), kubelet.stop(), loadBalancer.stop()]);
      await kubernetes.stop();
    },
  };
}
