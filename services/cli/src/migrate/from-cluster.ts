import { secretsNeededFor } from "@chancery/nginx";
import { ClusterReader, type ObjectType } from "@chancery/source";

const INGRESS = { apiVersion: "networking.k8s.io/v1", kind: "Ingress", plural: "ingresses" };
const SECRET = { apiVersion: "v1", kind: "Secret", plural: "secrets" };

const OTHERS: ObjectType[] = [
  { apiVersion: "networking.k8s.io/v1", kind: "IngressClass", plural: "ingressclasses" },
  { apiVersion: "v1", kind: "ConfigMap", plural: "configmaps" },
  { apiVersion: "v1", kind: "Service", plural: "services" },
  { apiVersion: "apps/v1", kind: "Deployment", plural: "deployments" },
  { apiVersion: "apps/v1", kind: "DaemonSet", plural: "daemonsets" },
  { apiVersion: "cert-manager.io/v1", kind: "ClusterIssuer", plural: "clusterissuers" },
  { apiVersion: "cert-manager.io/v1", kind: "Issuer", plural: "issuers" },
  { apiVersion: "gateway.networking.k8s.io/v1", kind: "GatewayClass", plural: "gatewayclasses" },
  { apiVersion: "gateway.networking.k8s.io/v1", kind: "Gateway", plural: "gateways" },
  { apiVersion: "chancery.dev/v1alpha1", kind: "Fleet", plural: "fleets" },
];

/** Reads only the Secrets that Ingresses name, and does without those that it may not read. */
export async function readFromCluster(kubeconfig: string): Promise<object[]> {
  const cluster = new ClusterReader(kubeconfig);
  const ingresses = await cluster.list(INGRESS);
  const others = await Promise.all(OTHERS.map((type) => cluster.list(type)));
  const secrets = [];
  for (const name of secretsNeededFor(ingresses))
    secrets.push((await cluster.getIfAllowed(SECRET, name)) ?? []);
  return [ingresses, ...others, ...secrets].flat();
}
