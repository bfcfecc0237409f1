import { expect, test } from "vitest";
import { ingress, nginxConfigMap, nginxDeployment } from "../../../../test/kit/ingresses.ts";
import { migrated } from "../testing/migrated.ts";

const ofClass = (ingressClassName: string | undefined, service: string) =>
  ingress(`to-${service}`, { paths: [`/ ${service}`], spec: { ingressClassName } });

const ingressClass = (name: string, controller: string, isDefault = false) => ({
  apiVersion: "networking.k8s.io/v1",
  kind: "IngressClass",
  metadata: { name, annotations: { "ingressclass.kubernetes.io/is-default-class": String(isDefault) } },
  spec: { controller },
});

test("another controller's Ingress is left out, and reported", () => {
  const { reached, finding } = migrated([ofClass("nginx", "a"), ofClass("traefik", "b")]);
  expect(reached).toEqual(["a"]);
  expect(finding("spec.ingressClassName")).toMatchObject({
    object: "Ingress default/to-b",
    verdict: "approximated",
  });
});

test("a public and an internal class never share a fleet", () => {
  const both = [ofClass("nginx", "a"), ofClass("nginx-internal", "b")];
  expect(() => migrated(both)).toThrow("classes nginx and nginx-internal; choose one with --ingress-class");
  expect(migrated(both, { ingressClass: "nginx-internal" }).reached).toEqual(["b"]);
});

test("a class is known by its controller, whatever its name", () => {
  const classes = [
    ingressClass("public", "k8s.io/ingress-nginx"),
    ingressClass("nginx", "nginx.org/ingress-controller"),
  ];
  expect(migrated([...classes, ofClass("public", "a"), ofClass("nginx", "b")]).reached).toEqual(["a"]);
});

test.each([
  ["nothing says otherwise", [], ["a", "b"]],
  [
    "nginx is the default",
    [nginxDeployment(), ingressClass("nginx", "k8s.io/ingress-nginx", true)],
    ["a", "b"],
  ],
  ["nginx watches those", [nginxDeployment("--watch-ingress-without-class")], ["a", "b"]],
  ["nginx does not", [nginxDeployment()], ["a"]],
  ["another is the default", [ingressClass("alb", "ingress.k8s.aws/alb", true)], ["a"]],
])("an Ingress with no class, where %s", (_, others, reached) => {
  expect(migrated([...others, ofClass("nginx", "a"), ofClass(undefined, "b")]).reached).toEqual(reached);
});

test("the ConfigMap is the one that the controller's flag, or ours, names", () => {
  const maps = [
    nginxConfigMap({ "proxy-body-size": "2m" }),
    nginxConfigMap({ "proxy-body-size": "3m" }, "nginx-configuration"),
  ];
  const input = [ingress("web"), ...maps];
  expect(() => migrated(input)).toThrow("choose one with --configmap");
  expect(migrated([...input, nginxDeployment()]).policy("web").maxBodySize).toBe("2Mi");
  expect(migrated(input, { configMap: "ingress-nginx/nginx-configuration" }).policy("web").maxBodySize).toBe(
    "3Mi",
  );
  expect(() => migrated(input, { configMap: "nginx-configuration" })).toThrow("NAMESPACE/NAME");
});

test("the controller's default certificate and backend are kept", () => {
  const controller = nginxDeployment(
    "--default-ssl-certificate",
    "certs/star",
    "--default-backend-service=default/b",
  );
  const { named, all, reached } = migrated([ingress("web", { paths: ["/only a"] }), controller]);
  const { metadata, spec } = named("Gateway", "chancery-default");
  expect([metadata.namespace, spec.listeners[0].tls.certificateRefs, all("TLSCertificate")]).toEqual([
    "certs",
    [{ name: "star" }],
    [],
  ]);
  expect(reached).toEqual(["a", "b"]);
  expect(named("HTTPRoute", "web").spec.rules.at(-1).backendRefs).toEqual([{ name: "b", port: 80 }]);
});

test("the load balancer stays internal and limited, and takes nothing from nginx's", () => {
  const kept = { "service.beta.kubernetes.io/aws-load-balancer-scheme": "internal" };
  const claims = [
    "service.beta.kubernetes.io/aws-load-balancer-name",
    "service.beta.kubernetes.io/aws-load-balancer-eip-allocations",
    "kubernetes.digitalocean.com/load-balancer-id",
    "metallb.io/loadBalancerIPs",
    "external-dns.alpha.kubernetes.io/hostname",
  ];
  const spec = {
    type: "LoadBalancer",
    externalTrafficPolicy: "Local",
    loadBalancerSourceRanges: ["10.0.0.0/8"],
  };
  const annotations = { ...kept, ...Object.fromEntries(claims.map((key) => [key, "x"])) };
  const service = {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "front", namespace: "ingress-nginx", annotations },
    spec: { ...spec, selector: { app: "ingress-nginx" } },
  };
  const { named } = migrated([ingress("web"), nginxDeployment(), service]);
  expect(named("Fleet", "chancery").spec).toEqual({
    merge: "Cluster",
    service: { ...spec, annotations: kept },
  });
});

test("one controller's IngressClass and its name in the old annotation are one class", () => {
  const objects = [
    nginxDeployment(),
    ingressClass("public", "k8s.io/ingress-nginx"),
    ofClass("public", "a"),
    ofClass("nginx", "b"),
  ];
  expect(migrated(objects).reached).toEqual(["a", "b"]);
});

test("ConfigMaps with unusual names are known by what they hold", () => {
  const maps = [
    nginxConfigMap({ "proxy-body-size": "2m" }, "edge"),
    nginxConfigMap({ 22: "default/b:80" }, "edge-tcp"),
    nginxConfigMap({ mode: "fast" }, "app"),
  ];
  const { policy, all } = migrated([ingress("web"), ...maps]);
  expect([policy("web").maxBodySize, all("TCPRoute").length]).toEqual(["2Mi", 1]);
});
