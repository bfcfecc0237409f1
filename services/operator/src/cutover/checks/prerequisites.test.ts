import { expect, test } from "vitest";
import { manifests } from "../../../../../test/kit/index.ts";
import {
  annotated,
  certManager,
  ENVOY,
  gateway,
  HOST,
  ingress,
  issuer,
  NGINX,
  object,
  pod,
  route,
} from "../testing/objects.ts";
import { World } from "../testing/world.ts";

const API = "api.example.test";
const NGINX_ANNOTATION = "nginx.ingress.kubernetes.io/";

function ready() {
  const world = new World();
  world.cluster.put(...certManager(world.cluster.find("Ingress", "shop").metadata.uid));
  return world;
}

const patch = (kind, name, fields) => (world) => world.cluster.patch(kind, name, fields);
const put =
  (...objects) =>
  (world) =>
    world.cluster.put(...objects);
const remove = (kind, name) => (world) => world.cluster.remove(kind, name);
const all =
  (...steps) =>
  (world) =>
    steps.map((step) => step(world));
const listeners = (...list) => patch("Gateway", "web", { spec: { listeners: list } });
const [HTTP, HTTPS] = gateway([HOST]).spec.listeners;

const nginxTakesProxy = patch("ConfigMap", "nginx", { data: { "use-proxy-protocol": "True" } });
const envoyTakesProxy = put(
  object("TrafficPolicy", "edge", {
    spec: { targetRefs: [{ kind: "Gateway", name: "web" }], proxyProtocol: {} },
  }),
);
const onListenerSet = all(
  listeners(HTTP),
  put(
    manifests.listenerSet("shop", { gateway: "web", listeners: [HTTPS] }),
    route([HOST], { kind: "ListenerSet", name: "shop" }),
  ),
);
const configured = (text) =>
  all(
    put(
      pod("cert-manager", ["--config=/etc/config.yaml"]),
      object("ConfigMap", "system/settings", { data: { "config.yaml": text } }),
    ),
    patch("Pod", "cert-manager", { spec: { volumes: [{ configMap: { name: "settings" } }] } }),
  );

test.each([
  ["ingresses", "Ingress default/shop does not exist", remove("Ingress", "shop")],
  ["ingresses", "it serves any host", patch("Ingress", "shop", { spec: { rules: [{ host: HOST }, {}] } })],
  ["ingresses", "no address in status.loadBalancer", patch("Ingress", "shop", { status: null })],
  [
    "ingresses",
    "is no host name",
    patch("Ingress", "shop", annotated({ [`${NGINX_ANNOTATION}server-alias`]: "~^a.*" })),
  ],
  [
    "ingresses",
    "Cutover earlier is moving",
    put(object("Cutover", "earlier", { spec: { ingresses: ["shop"] } })),
  ],
  [
    "ingresses",
    "more than 100 hosts",
    put(
      ingress(
        "shop",
        Array.from({ length: 101 }, (_, index) => `h${index}.example.test`),
      ),
    ),
  ],
  ["shared-hosts", "Ingress default/canary also serves", put(ingress("canary", [HOST]))],
  [
    "shared-hosts",
    `${API} is an alias of`,
    all(put(ingress("api/api", [API])), ({ zone }) =>
      zone.set(`${HOST} 60 A ${NGINX}`, `${API} 60 CNAME ${HOST}`),
    ),
  ],
  ["class", "GatewayClass chancery does not exist", remove("GatewayClass", "chancery")],
  [
    "class",
    "another controller's",
    patch("GatewayClass", "chancery", { spec: { controllerName: "example.com/other" } }),
  ],
  ["class", "is not accepted", patch("GatewayClass", "chancery", { status: null })],
  ["routes", `brings ${HOST} to a listener`, remove("HTTPRoute", "shop")],
  [
    "routes",
    `brings www.${HOST} to a listener`,
    patch("Ingress", "shop", annotated({ [`${NGINX_ANNOTATION}from-to-www-redirect`]: "1" })),
  ],
  ["routes", "has no status yet", patch("HTTPRoute", "shop", { status: null })],
  [
    "routes",
    "in place of an access rule",
    patch("HTTPRoute", "shop", annotated({ "chancery.dev/closed": "auth-snippet" })),
  ],
  ["listeners", "no listener on port 80", listeners(HTTPS)],
  ["listeners", "no listener on port 443", listeners(HTTP)],
  ["listeners", "name Secret default/shop-tls, as the Ingress does", put(gateway([HOST], "another"))],
  ["addresses", "nothing in status.addresses", patch("Gateway", "web", { status: null })],
  [
    "addresses",
    "cannot tell them apart",
    patch("Gateway", "web", { status: { addresses: [{ value: NGINX }] } }),
  ],
  ["proxy-protocol", "has use-proxy-protocol, and Gateway default/web lacks it", nginxTakesProxy],
  ["proxy-protocol", "TrafficPolicy default/edge asks for PROXY protocol", envoyTakesProxy],
  [
    "proxy-protocol",
    "lacks it on port 443",
    all(
      nginxTakesProxy,
      envoyTakesProxy,
      patch("TrafficPolicy", "edge", { spec: { targetRefs: [{ name: "web", sectionName: "http" }] } }),
    ),
  ],
  ["issuer", "only through an Ingress", remove("ClusterIssuer", "acme-gateway")],
  [
    "issuer",
    "only through an Ingress",
    patch("ClusterIssuer", "acme-gateway", { spec: { acme: { server: "https://staging.test" } } }),
  ],
  ["issuer", "acme-gateway is not Ready", patch("ClusterIssuer", "acme-gateway", { status: null })],
  [
    "issuer",
    `listens on port 80 at ${ENVOY}`,
    put(issuer("acme-gateway", { http01: { gatewayHTTPRoute: { parentRefs: [{ name: "gone" }] } } })),
  ],
  ["issuer", "has not been issued", remove("Secret", "shop-tls")],
  [
    "issuer",
    `also for ${API}, which stays`,
    all(put(ingress("api", [API])), patch("Certificate", "shop-tls", { spec: { dnsNames: [HOST, API] } })),
  ],
  ["cert-manager", "has no Gateway support", put(pod("cert-manager", ["--enable-gateway-api=false"]))],
  ["cert-manager", "has no Gateway support", configured("gatewayAPI: {enabled: false}")],
  ["cert-manager", "ignores ListenerSets", onListenerSet],
  [
    "cert-manager",
    "restart it",
    patch("CustomResourceDefinition", "httproutes.gateway.networking.k8s.io", {
      metadata: { creationTimestamp: "2026-03-01T00:00:00Z" },
    }),
  ],
])("%s fails with: %s", async (name, words, spoil) => {
  const world = ready();
  spoil(world);
  expect(await world.start()).toBe("Planning");
  expect(world.status.checks).toContainEqual({
    name,
    outcome: "fail",
    message: expect.stringContaining(words),
  });
  expect([world.status.blocked, world.writes]).toEqual([true, []]);
});

test.each([
  ["as it is", () => {}],
  ["with PROXY protocol on both sides", all(nginxTakesProxy, envoyTakesProxy)],
  ["with cert-manager's older setting", configured("enableGatewayAPI: true")],
  [
    "on a ListenerSet",
    all(
      onListenerSet,
      configured(
        "{gatewayAPI: {enabled: true, enableListenerSet: true}, featureGates: {ListenerSets: true}}",
      ),
    ),
  ],
  [
    "beside cert-manager's solver",
    put(ingress("solver", [HOST], { labels: { "acme.cert-manager.io/http01-solver": "true" } })),
  ],
  [
    "beside another controller's Ingress",
    all(
      put(ingress("inner", [HOST])),
      patch("Ingress", "inner", { spec: { ingressClassName: "inner" }, status: null }),
    ),
  ],
])("every check passes %s", async (_, arrange) => {
  const world = ready();
  arrange(world);
  expect(await world.start()).toBe("Holding");
  expect([...world.findings("fail"), ...world.findings("warn")]).toEqual([]);
});

test("routes on two load balancers need a choice", async () => {
  const world = new World();
  const inner = {
    ...gateway([HOST]),
    metadata: { namespace: "default", name: "inner" },
    status: { addresses: [{ value: "10.0.0.1" }] },
  };
  world.cluster.put(inner);
  world.cluster.patch("HTTPRoute", "shop", { spec: { parentRefs: [{ name: "inner" }, { name: "web" }] } });
  await world.start();
  expect(world.status.message).toContain("choose in spec.gateway");
  await world.start({ gateway: { namespace: "default", name: "web" } });
  expect(world.zone.lines()).toEqual([`${HOST} 60 A ${ENVOY}`]);
});
