import { apiVersionsOf, CATALOG, CERT_MANAGER_GROUP, type Kind } from "@chancery/model";
import type { ObjectType } from "@chancery/source";

const typeOf = (apiVersion: string, kind: string, plural: string): ObjectType => ({
  apiVersion,
  kind,
  plural,
});

function catalogued(kind: Kind): ObjectType {
  const [newest = ""] = apiVersionsOf(kind);
  return typeOf(newest, kind, CATALOG[kind].plural);
}

export const NAMESPACE = catalogued("Namespace");
export const SECRET = catalogued("Secret");
export const CONFIG_MAP = catalogued("ConfigMap");
export const POD = typeOf("v1", "Pod", "pods");

export const FLEET = catalogued("Fleet");
export const TLS_CERTIFICATE = catalogued("TLSCertificate");
export const CUTOVER = catalogued("Cutover");
export const ACME_CHALLENGE = catalogued("AcmeChallenge");
export const TRAFFIC_POLICY = catalogued("TrafficPolicy");

export const INGRESS = typeOf("networking.k8s.io/v1", "Ingress", "ingresses");
export const INGRESS_CLASS = typeOf("networking.k8s.io/v1", "IngressClass", "ingressclasses");
export const CRD = typeOf("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions");

export const GATEWAY_CLASS = catalogued("GatewayClass");
export const GATEWAY = catalogued("Gateway");
export const LISTENER_SET = catalogued("ListenerSet");
export const ROUTES = (["HTTPRoute", "GRPCRoute", "TLSRoute"] as const).map(catalogued);

export const CERTIFICATE = catalogued("Certificate");
export const ISSUER = typeOf(`${CERT_MANAGER_GROUP}/v1`, "Issuer", "issuers");
export const CLUSTER_ISSUER = typeOf(`${CERT_MANAGER_GROUP}/v1`, "ClusterIssuer", "clusterissuers");
export const CHALLENGE = typeOf(`acme.${CERT_MANAGER_GROUP}/v1`, "Challenge", "challenges");
