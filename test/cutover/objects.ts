import { manifests } from "../kit/index.ts";

export const ZONE = "example.test";

export const hostOf = (name) => `${name}.${ZONE}`;

export const inDefault = (apiVersion, kind, name, fields = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { namespace: "default", name, ...metadata },
  ...fields,
});

export const ingressClass = (name, controller, isDefault = false) => ({
  apiVersion: "networking.k8s.io/v1",
  kind: "IngressClass",
  metadata: { name, annotations: { "ingressclass.kubernetes.io/is-default-class": String(isDefault) } },
  spec: { controller },
});

export function ingress(name, spec = {}, metadata = {}) {
  const paths = [
    { path: "/", pathType: "Prefix", backend: { service: { name: "app", port: { number: 80 } } } },
  ];
  const fields = {
    spec: { ingressClassName: "nginx", rules: [{ host: hostOf(name), http: { paths } }], ...spec },
  };
  return inDefault("networking.k8s.io/v1", "Ingress", name, fields, metadata);
}

export const secureIngress = (name, metadata = {}) =>
  ingress(name, { tls: [{ hosts: [hostOf(name)], secretName: `${name}-tls` }] }, metadata);

export const listenerSet = (name) =>
  manifests.listenerSet(name, {
    gateway: "web",
    listeners: [manifests.httpsListener({ hostname: hostOf(name), secret: `${name}-tls` })],
  });

export const route = (name, parents = {}) =>
  manifests.httpRoute(name, { listenerSet: name, hostnames: [hostOf(name)], backend: "app", ...parents });

export const redirect = (name, statusCode = 308) =>
  manifests.httpRoute(`${name}-http`, {
    gateway: "web",
    hostnames: [hostOf(name)],
    rules: [{ filters: [{ type: "RequestRedirect", requestRedirect: { scheme: "https", statusCode } }] }],
  });
