// The objects of a cluster in which everything is ready for a cutover. Tests spoil one thing each.
import { manifests } from "../../../../../test/kit/index.ts";

export const [HOST, ZONE] = ["shop.example.test", "example.test"];
export const [NGINX, ENVOY, ELSEWHERE] = ["192.0.2.1", "192.0.2.2", "198.51.100.7"];

export const holding = (...types) => ({ conditions: types.map((type) => ({ type, status: "True" })) });

export const object = (kind, name, fields = {}, metadata = {}) => {
  const [namespace, own] = name.includes("/") ? name.split("/") : ["default", name];
  return { kind, metadata: { namespace, name: own, ...metadata }, ...fields };
};

export const ingress = (name, hosts, { secretName = "shop-tls", paths = ["/"], ...metadata } = {}) =>
  object(
    "Ingress",
    name,
    {
      spec: {
        ingressClassName: "nginx",
        ...(secretName && { tls: [{ hosts, secretName }] }),
        rules: hosts.map((host) => ({ host, http: { paths: paths.map((path) => ({ path })) } })),
      },
      status: { loadBalancer: { ingress: [{ ip: NGINX }] } },
    },
    metadata,
  );

export const gateway = (hosts, secret = "shop-tls") => ({
  ...manifests.gateway("web", {
    listeners: [
      manifests.httpListener(),
      ...hosts.map((hostname, index) =>
        manifests.httpsListener({ name: `https-${index}`, hostname, secret }),
      ),
    ],
  }),
  status: { addresses: [{ value: ENVOY }] },
});

export const route = (hostnames, parentRef = { name: "web" }) => ({
  ...manifests.httpRoute("shop", { hostnames, parentRefs: [parentRef] }),
  status: {
    parents: [
      { parentRef, controllerName: manifests.CONTROLLER_NAME, ...holding("Accepted", "ResolvedRefs") },
    ],
  },
});

const labelled = (name) => ({
  labels: { "app.kubernetes.io/name": name, "app.kubernetes.io/component": "controller" },
});

export const pod = (name, args) =>
  object(
    "Pod",
    `system/${name}`,
    {
      spec: { containers: [{ args }] },
      status: { containerStatuses: [{ state: { running: { startedAt: "2026-02-01T00:00:00Z" } } }] },
    },
    labelled(name),
  );

export const platform = () => [
  object("IngressClass", "/nginx"),
  object("GatewayClass", "/chancery", { spec: manifests.gatewayClass().spec, status: holding("Accepted") }),
  object("ConfigMap", "system/nginx", { data: {} }, labelled("ingress-nginx")),
  object(
    "CustomResourceDefinition",
    "/httproutes.gateway.networking.k8s.io",
    {},
    { creationTimestamp: "2026-01-01T00:00:00Z" },
  ),
];

export const issuer = (name, ...solvers) =>
  object("ClusterIssuer", `/${name}`, {
    spec: {
      acme: { server: "https://ca.test/directory", privateKeySecretRef: { name: "account" }, solvers },
    },
    status: holding("Ready"),
  });

export const THROUGH_INGRESS = { http01: { ingress: {} } };
const THROUGH_GATEWAY = {
  http01: { gatewayHTTPRoute: { parentRefs: [{ name: "web", namespace: "default" }] } },
};

/** A Certificate that cert-manager made for the Ingress `shop`, with an issuer for before and one for after. */
export const certManager = (ingressUid, dnsNames = [HOST]) => [
  pod("cert-manager", ["--enable-gateway-api"]),
  issuer("acme", THROUGH_INGRESS),
  issuer("acme-gateway", THROUGH_GATEWAY),
  object(
    "Certificate",
    "shop-tls",
    { spec: { secretName: "shop-tls", dnsNames, issuerRef: { kind: "ClusterIssuer", name: "acme" } } },
    { ownerReferences: [{ kind: "Ingress", name: "shop", uid: ingressUid }] },
  ),
];

export const annotated = (annotations) => ({ metadata: { annotations } });

export const HELD = {
  "external-dns.alpha.kubernetes.io/controller": "chancery-cutover",
  "external-dns.kubernetes.io/controller": "chancery-cutover",
};
