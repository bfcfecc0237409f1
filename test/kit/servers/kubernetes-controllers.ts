import { Child } from "../child.ts";
import { tools } from "../tools/toolbox.ts";
import type { Kubernetes } from "./kubernetes.ts";

const CONTROLLERS = [
  "deployment-controller",
  "replicaset-controller",
  "job-controller",
  "endpointslice-controller",
  "disruption-controller",
  "garbage-collector-controller",
  "namespace-controller",
  "serviceaccount-controller",
];

/** The real kube-controller-manager. Its garbage collector is slow to notice CRDs that come later. */
export function startControllerManager(kubernetes: Kubernetes, more: string[] = []): Promise<Child> {
  const manager = new Child(tools.path("kube-controller-manager"), [
    `--kubeconfig=${kubernetes.kubeconfig}`,
    `--controllers=${[...CONTROLLERS, ...more].join(",")}`,
    "--leader-elect=false",
    "--secure-port=0",
    "--kube-api-qps=200",
    "--kube-api-burst=400",
  ]);
  return manager.ready(() =>
    kubernetes.get({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } }),
  );
}
