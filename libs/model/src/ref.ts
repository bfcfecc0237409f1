export const CONTROLLER_NAME = "chancery.dev/gateway-controller";
export const GATEWAY_GROUP = "gateway.networking.k8s.io";
export const OWN_GROUP = "chancery.dev";

/** Each kind comes after the kinds that it refers to, which is the order of publication. */
export const KINDS = [
  "Namespace",
  "Secret",
  "ConfigMap",
  "EndpointSlice",
  "Service",
  "ServiceExport",
  "BackendTLSPolicy",
  "ReferenceGrant",
  "Fleet",
  "GatewayClass",
  // Before their targets, so that none is served without them.
  "TrafficPolicy",
  "EnvoyPatch",
  "Gateway",
  "ListenerSet",
  "HTTPRoute",
  "GRPCRoute",
  "TLSRoute",
  "TCPRoute",
  "UDPRoute",
  "Certificate",
  "TLSCertificate",
  "AcmeChallenge",
  "Cutover",
] as const;

export type Kind = (typeof KINDS)[number];

/** No resource comes from these. They act through other objects. */
export const INDIRECT_KINDS: readonly string[] = [
  "Namespace",
  "Fleet",
  "GatewayClass",
  "ReferenceGrant",
  "ServiceExport",
];

/** These leave their cluster only while something of ours refers to them. */
export const REFERRED_KINDS: readonly string[] = ["Secret", "ConfigMap"];

export const isKind = (text: string): text is Kind => (KINDS as readonly string[]).includes(text);

/** Names an object within its cluster. A cluster-scoped object's namespace is empty. */
export interface ObjectRef {
  readonly kind: Kind;
  readonly namespace: string;
  readonly name: string;
}

/** What a reference can name. A ServiceImport need not exist as an object. */
export interface Referent extends Omit<ObjectRef, "kind"> {
  readonly kind: Kind | "ServiceImport";
}

export interface ClusterObjectRef extends ObjectRef {
  readonly cluster: string;
}

/** No Kubernetes name holds a slash, so distinct objects have distinct keys. */
export const keyOf = ({ kind, namespace, name }: ObjectRef): string => `${kind}/${namespace}/${name}`;

export const clusterKeyOf = (ref: ClusterObjectRef): string => `${ref.cluster}/${keyOf(ref)}`;

export const kindIn = (key: string): string => key.slice(0, key.indexOf("/"));

/** Gives undefined for a kind that this release does not know. */
export function parseKey(key: string): ObjectRef | undefined {
  const [kind = "", namespace = "", name = ""] = key.split("/");
  return isKind(kind) ? { kind, namespace, name } : undefined;
}

/** Undoes `clusterKeyOf`. Gives undefined for a kind that this release does not know. */
export function parseClusterKey(key: string): ClusterObjectRef | undefined {
  const slash = key.indexOf("/");
  const ref = parseKey(key.slice(slash + 1));
  return ref && { cluster: key.slice(0, slash), ...ref };
}

/** An object's name as people write it. */
export const describeRef = ({ kind, namespace, name }: Referent): string =>
  namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
