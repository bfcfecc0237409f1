// Builders of Kubernetes objects. Each takes a name, written `NAME` or `NAMESPACE/NAME`.
import { stringify } from "yaml";
import type { Manifest } from "./servers/kubernetes-client.ts";

const GROUP = "gateway.networking.k8s.io";
const GATEWAY_API = `${GROUP}/v1`;
const OWN_API = "chancery.dev/v1alpha1";
const SERVICE_PORT = { name: "http", port: 80 };

export const CONTROLLER_NAME = "chancery.dev/gateway-controller";

/** Fields that are not named here go into the object as they are. */
type With<Named> = Named & Record<string, unknown>;

type ListenerOptions = With<{ name?: string; port?: number; hostname?: string }>;

export function namespace(name: string, labels?: Record<string, string>): Manifest {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(labels && { labels }) } };
}

export function gatewayClass(name = "chancery", spec: object = {}): Manifest {
  return {
    apiVersion: GATEWAY_API,
    kind: "GatewayClass",
    metadata: { name },
    spec: { controllerName: CONTROLLER_NAME, ...spec },
  };
}

/** Of class `chancery`, and open to ListenerSets from every namespace. */
export function gateway(name: string, spec: With<{ listeners: object[] }>): Manifest {
  const defaults = { gatewayClassName: "chancery", allowedListeners: { namespaces: { from: "All" } } };
  return namespaced(GATEWAY_API, "Gateway", name, { spec: { ...defaults, ...spec } });
}

export function httpListener(options: ListenerOptions = {}): object {
  return { name: "http", port: 80, protocol: "HTTP", ...options };
}

export function httpsListener({ secret, ...options }: ListenerOptions & { secret: string }): object {
  const tls = { mode: "Terminate", certificateRefs: [reference(secret)] };
  return { name: "https", port: 443, protocol: "HTTPS", tls, ...options };
}

/** It ends TLS if it is given a Secret, and passes it through if not. */
export function tlsListener({ secret, ...options }: ListenerOptions & { secret?: string } = {}): object {
  const tls = secret ? { mode: "Terminate", certificateRefs: [reference(secret)] } : { mode: "Passthrough" };
  return { name: "tls", port: 443, protocol: "TLS", tls, ...options };
}

export const tcpListener = (options: ListenerOptions = {}) => ({
  name: "tcp",
  port: 53,
  protocol: "TCP",
  ...options,
});
export const udpListener = (options: ListenerOptions = {}) => ({
  name: "udp",
  port: 53,
  protocol: "UDP",
  ...options,
});

/** For a Gateway's `tls.frontend`. */
export const clientValidation = (bundle: string, mode?: string): object => ({
  validation: {
    caCertificateRefs: [{ group: "", kind: "ConfigMap", ...reference(bundle) }],
    ...(mode && { mode }),
  },
});

export function listenerSet(name: string, options: With<{ gateway: string; listeners: object[] }>): Manifest {
  const { gateway, ...spec } = options;
  return namespaced(GATEWAY_API, "ListenerSet", name, { spec: { parentRef: reference(gateway), ...spec } });
}

type RouteOptions = With<{
  gateway?: string;
  listenerSet?: string;
  hostnames?: string[];
  /** A Service. It and `path`, a prefix, make the one rule, unless `rules` is given. */
  backend?: string;
  path?: string;
}>;

function route(kind: string, name: string, options: RouteOptions, rule: object = {}): Manifest {
  const { gateway, listenerSet, backend, ...spec } = options;
  const parentRefs = [
    ...(gateway ? [reference(gateway)] : []),
    ...(listenerSet ? [{ group: GROUP, kind: "ListenerSet", ...reference(listenerSet) }] : []),
  ];
  const rules = [{ ...rule, backendRefs: backend ? [backendRef(backend)] : [] }];
  return namespaced(GATEWAY_API, kind, name, { spec: { parentRefs, rules, ...spec } });
}

export const httpRoute = (name: string, { path = "/", ...options }: RouteOptions): Manifest =>
  route("HTTPRoute", name, options, { matches: [{ path: { type: "PathPrefix", value: path } }] });

export const grpcRoute = (name: string, options: RouteOptions) => route("GRPCRoute", name, options);
export const tlsRoute = (name: string, options: RouteOptions) => route("TLSRoute", name, options);
export const tcpRoute = (name: string, options: RouteOptions) => route("TCPRoute", name, options);
export const udpRoute = (name: string, options: RouteOptions) => route("UDPRoute", name, options);

export function backendTlsPolicy(
  name: string,
  options: With<{ service: string; validation: object }>,
): Manifest {
  const { service, ...spec } = options;
  const targetRefs = [{ group: "", kind: "Service", name: service }];
  return namespaced(GATEWAY_API, "BackendTLSPolicy", name, { spec: { targetRefs, ...spec } });
}

/** Each target is written `KIND/NAME`, or `KIND/NAME/SECTION`. */
export function trafficPolicy(name: string, targets: string | string[], spec: object): Manifest {
  const targetRefs = [targets].flat().map((target) => {
    const [kind, name, sectionName] = target.split("/");
    return { group: GROUP, kind, name, ...(sectionName && { sectionName }) };
  });
  return namespaced(OWN_API, "TrafficPolicy", name, { spec: { targetRefs, ...spec } });
}

/** For the Gateway `web`, unless `spec` names others. */
export const envoyPatch = (name: string, spec: object): Manifest =>
  namespaced(OWN_API, "EnvoyPatch", name, { spec: { targetRefs: [{ name: "web" }], ...spec } });

export const caBundle = (name: string, pem: string): Manifest =>
  namespaced("v1", "ConfigMap", name, { data: { "ca.crt": pem } });

export function backendRef(service: string, fields: object = {}): object {
  return { ...reference(service), port: SERVICE_PORT.port, ...fields };
}

/** With one port, 80, named `http`. */
export function service(name: string, spec: object = {}): Manifest {
  return namespaced("v1", "Service", name, { spec: { ports: [SERVICE_PORT], ...spec } });
}

type Endpoints = { port: number; protocol?: string; ready?: boolean } & (
  | { address: string }
  | { addresses: readonly string[] }
);

/** The endpoints of `service`, such as a started backend. The slice has its name unless given one. */
export function endpointSlice(service: string, endpoints: Endpoints, name?: string): Manifest {
  const { port, protocol = "TCP", ready = true } = endpoints;
  const addresses = "addresses" in endpoints ? endpoints.addresses : [endpoints.address];
  const slice = namespaced("discovery.k8s.io/v1", "EndpointSlice", service, {
    addressType: "IPv4",
    ports: [{ name: SERVICE_PORT.name, port, protocol }],
    endpoints: addresses.map((address) => ({ addresses: [address], conditions: { ready } })),
  });
  const labels = { "kubernetes.io/service-name": slice.metadata.name };
  return { ...slice, metadata: { ...slice.metadata, ...(name && { name }), labels } };
}

interface TlsEntries {
  cert: string;
  key: string;
  /** A leaf of `pki` brings its own. */
  ca?: string | undefined;
  staple?: Buffer;
}

export const secret = (name: string, stringData: Record<string, string>): Manifest =>
  namespaced("v1", "Secret", name, { stringData });

export function tlsSecret(name: string, { cert, key, ca, staple }: TlsEntries): Manifest {
  const entries = Object.entries({
    "tls.crt": cert,
    "tls.key": key,
    "ca.crt": ca,
    "tls.ocsp-staple": staple,
  });
  const data = Object.fromEntries(
    entries.flatMap(([entry, value]) =>
      value === undefined ? [] : [[entry, Buffer.from(value).toString("base64")]],
    ),
  );
  return namespaced("v1", "Secret", name, { type: "kubernetes.io/tls", data });
}

interface Grant {
  from: { kind: string; namespace: string; group?: string };
  to: { kind: string; name?: string; group?: string };
}

export function referenceGrant(name: string, { from, to }: Grant): Manifest {
  const spec = { from: [{ group: GROUP, ...from }], to: [{ group: "", ...to }] };
  return namespaced(`${GROUP}/v1beta1`, "ReferenceGrant", name, { spec });
}

export const tlsCertificate = (name: string, spec: object): Manifest =>
  namespaced(OWN_API, "TLSCertificate", name, { spec });

/** Of the Ingress of its own name. */
export const cutover = (name: string): Manifest =>
  namespaced(OWN_API, "Cutover", name, { spec: { ingresses: [reference(name).name] } });

export const acmeChallenge = (name: string, spec: { hostname: string; token: string }): Manifest =>
  namespaced(OWN_API, "AcmeChallenge", name, {
    spec: { keyAuthorization: `${spec.token}.thumbprint`, ...spec },
  });

export const certManagerCertificate = (name: string, spec: With<{ secretName: string }>): Manifest =>
  namespaced("cert-manager.io/v1", "Certificate", name, { spec });

/** Lets the API server store another project's kind. */
export function schemalessCrd(apiVersion: string, kind: string): Manifest {
  const [group, name] = apiVersion.split("/");
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const versions = [{ name, served: true, storage: true, schema, subresources: { status: {} } }];
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: "Namespaced", names: { kind, plural }, versions },
  };
}

export const createdIn = <M extends { metadata: object }>(year: number, manifest: M): M => ({
  ...manifest,
  metadata: { ...manifest.metadata, creationTimestamp: `${year}-01-01T00:00:00Z` },
});

/** One file's worth, for a directory source. */
export function toYaml(...manifests: Manifest[]): string {
  return manifests.map((manifest) => stringify(manifest, { aliasDuplicateObjects: false })).join("---\n");
}

function namespaced(apiVersion: string, kind: string, name: string, fields: object): Manifest {
  return { apiVersion, kind, metadata: { namespace: "default", ...reference(name) }, ...fields };
}

function reference(name: string): { name: string; namespace?: string } {
  const slash = name.indexOf("/");
  return slash < 0 ? { name } : { namespace: name.slice(0, slash), name: name.slice(slash + 1) };
}
