import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Json, manifests as m, pki } from "../../../test/kit/index.ts";
import { ingress, ingressRule, nginxConfigMap, nginxDeployment } from "../../../test/kit/ingresses.ts";
import { cluster } from "../../../test/migrate/ingresses.ts";
import { DNS_CONTROLLER, REPLACES_ISSUER } from "./marks.ts";
import { migrated } from "./testing/migrated.ts";

test("the same objects give the same bytes, in any order", async () => {
  const objects = await cluster();
  const bytesOf = (input: object[]) =>
    (({ manifests, findings }) => JSON.stringify([manifests, findings]))(migrated(input));
  const expected = bytesOf(objects);
  const shuffles = fc.shuffledSubarray(objects, { minLength: objects.length });
  fc.assert(
    fc.property(shuffles, (shuffled) => bytesOf(shuffled) === expected),
    { seed: 1, numRuns: 5 },
  );
});

test("no Secret's data, and no snippet's text, is in the output or the report", async () => {
  const objects = await cluster();
  const { manifests, findings } = migrated(objects);
  const printed = JSON.stringify([manifests, findings]);
  const values = objects
    .filter(({ kind }) => kind === "Secret")
    .flatMap((secret: Json) => Object.values<string>({ ...secret.data, ...secret.stringData }));
  expect(values.length).toBeGreaterThan(5);
  for (const value of [...values, "BEGIN", "deny all"]) expect(printed).not.toContain(value.slice(0, 30));
});

describe("applying the output", () => {
  const annotations = {
    "cert-manager.io/cluster-issuer": "le",
    "external-dns.alpha.kubernetes.io/hostname": "web.test",
  };
  const account = {
    server: "https://acme.test/directory",
    email: "ops@web.test",
    privateKeySecretRef: { name: "le-account" },
  };
  const byDns = { selector: { dnsZones: ["zone.test"] }, dns01: { cloudflare: {} } };
  const issuer = (name: string, ...solvers: object[]) => ({
    apiVersion: "cert-manager.io/v1",
    kind: "ClusterIssuer",
    metadata: { name },
    spec: { acme: { ...account, solvers } },
  });
  const { manifests, all } = migrated([
    ingress("web", { tls: "web-tls", annotations }),
    issuer("le", { http01: { ingress: { class: "nginx" } } }, byDns),
    issuer("dns-only", byDns),
  ]);

  test("moves no DNS and orders no certificate", () => {
    for (const route of all("HTTPRoute")) expect(route.metadata.annotations).toMatchObject(DNS_CONTROLLER);
    const keys = manifests.flatMap(({ metadata }) => Object.keys(metadata.annotations ?? {}));
    expect(new Set(keys.filter((key) => !key.startsWith("chancery.dev/")))).toEqual(
      new Set(Object.keys(DNS_CONTROLLER)),
    );
  });

  test("adds an issuer on the same account, whose challenges go to the shared Gateway", () => {
    const parentRefs = [
      { kind: "Gateway", namespace: "chancery-gateways", name: "chancery", sectionName: "http" },
    ];
    expect(all("ClusterIssuer")).toMatchObject([
      {
        metadata: { name: "le-gateway", annotations: { [REPLACES_ISSUER]: "le" } },
        spec: { acme: { ...account, solvers: [{ http01: { gatewayHTTPRoute: { parentRefs } } }, byDns] } },
      },
    ]);
    expect(all("ClusterIssuer")[0].spec.acme.solvers[0].http01).not.toHaveProperty("ingress");
  });

  test("makes each policy before its target", () => {
    const kinds = manifests.map(({ kind }) => kind);
    expect(kinds.lastIndexOf("TrafficPolicy")).toBeLessThan(
      Math.min(kinds.indexOf("Gateway"), kinds.indexOf("HTTPRoute")),
    );
  });
});

describe("a host's certificate", () => {
  const secretOf = (objects: object[]) =>
    migrated(objects).named("Gateway", "web")?.spec.listeners[0].tls.certificateRefs[0].name;
  const listing = (...hosts: string[]) =>
    ingress("web", { spec: { tls: [{ hosts, secretName: "web-tls" }] } });
  const issued = async (name: string) => m.tlsSecret("web-tls", await pki.issue({ names: [name] }));

  test("is any that covers it, listed or not", async () => {
    expect(secretOf([listing("other.test"), await issued("web.test")])).toBe("web-tls");
    expect(secretOf([listing("*.test")])).toBe("web-tls");
  });

  test("is the default one if none does", async () => {
    expect(secretOf([listing("web.test"), await issued("other.test")])).toBeUndefined();
    expect(migrated([listing("other.test")]).verdict("tls web.test")).toBe("approximated");
  });
});

describe("a backend", () => {
  const to = (backend: string, ...services: object[]) =>
    migrated([ingress("web", { paths: [`/ ${backend}`] }), ...services]);
  const external = (externalName: string) => m.service("ext", { type: "ExternalName", externalName });

  test.each([
    ["ext:80", [external("shop.example.com")]],
    ["absent:http", []],
    ["a:81", []],
  ])("%s blocks, and is closed", (backend, services) => {
    const { verdict, reached } = to(backend, ...services);
    expect([verdict(`backend ${backend}`), reached]).toEqual(["blocking", []]);
  });

  test("that is an ExternalName for another Service becomes that one, with a grant", () => {
    const { verdict, named, all } = to("ext:80", external("api.team.svc.cluster.local"));
    expect(verdict("backend ext:80")).toBe("converted");
    expect(named("HTTPRoute", "web").spec.rules[0].backendRefs).toEqual([
      { namespace: "team", name: "api", port: 80 },
    ]);
    expect(all("ReferenceGrant")).toMatchObject([
      {
        metadata: { namespace: "team" },
        spec: { from: [{ kind: "HTTPRoute", namespace: "default" }], to: [{ kind: "Service", name: "api" }] },
      },
    ]);
  });

  test("may be named by its target port, as nginx allows", () => {
    const { named } = to("app:8080", m.service("app", { ports: [{ port: 80, targetPort: 8080 }] }));
    expect(named("HTTPRoute", "web").spec.rules[0].backendRefs).toEqual([{ name: "app", port: 80 }]);
  });
});

test("each entry of tcp-services and udp-services has a verdict", () => {
  const { findings, all } = migrated([
    ingress("web"),
    m.service("dns", { ports: [{ port: 53, protocol: "UDP" }] }),
    nginxConfigMap(
      {
        22: "default/a:http",
        25: "default/b:80:PROXY",
        26: "default/b:80::PROXY",
        443: "default/a:80",
        ssh: "a",
        9: "x/y:1",
      },
      "tcp-services",
    ),
    nginxConfigMap({ 53: "default/dns:53" }, "udp-services"),
  ]);
  const verdicts = findings.flatMap(({ object, subject, verdict }) =>
    object.endsWith("-services") ? [[subject, verdict]] : [],
  );
  expect(Object.fromEntries(verdicts)).toEqual({
    9: "approximated",
    22: "converted",
    25: "converted",
    26: "blocking",
    443: "blocking",
    ssh: "blocking",
    53: "converted",
  });
  expect([all("TCPRoute").length, all("UDPRoute").length]).toEqual([3, 1]);
});

test("a pattern that RE2 lacks closes what it might have matched, in its own place in the order", () => {
  const paths = ["ImplementationSpecific /app/(?!public) a", "/app/public/long/enough b", "/app b"];
  const { verdict, all } = migrated([ingress("web", { paths, annotations: { "use-regex": "true" } })]);
  expect(verdict("path web.test/app/(?!public)")).toBe("blocking");
  const rules = all("HTTPRoute").flatMap(({ spec }) =>
    spec.rules.map(({ matches, backendRefs }: Json) => [matches[0].path.value, backendRefs?.[0].name]),
  );
  expect(rules.sort(([a], [b]) => b.length - a.length)).toEqual([
    ["(?i)/app/public/long/enough.*", "b"],
    ["(?i)/app/.*", undefined],
    ["(?i)/app.*", "b"],
  ]);
});

test("names that would collide, or be too long, stay distinct", () => {
  const long = "x".repeat(70);
  const hosts = ["a.b-c.test", "a-b.c.test"];
  const { all } = migrated([
    ingress("web", { spec: { rules: hosts.map((host) => ingressRule(host, ["/ a"])) } }),
    ingress(`${long}1`, { host: "one.test" }),
    ingress(`${long}2`, { host: "two.test" }),
  ]);
  const names = all("HTTPRoute").map(({ metadata }) => metadata.name);
  expect(new Set(names).size).toBe(4);
  expect(Math.max(...names.map(({ length }) => length))).toBe(63);
});

test("an auth-url that leads back to a guarded path of its own host is closed", () => {
  const { verdict, reached } = migrated([
    ingress("web", { annotations: { "auth-url": "https://$host/auth" } }),
  ]);
  expect([verdict("path web.test/"), reached]).toEqual(["blocking", []]);
});

test("TLS is passed through past an access rule only if nginx is known to do that", () => {
  const guarded = ingress("web", {
    annotations: { "ssl-passthrough": "true", "whitelist-source-range": "10.0.0.0/8" },
  });
  expect(migrated([guarded]).all("TLSRoute")).toEqual([]);
  expect(migrated([guarded, nginxDeployment("--enable-ssl-passthrough")]).all("TLSRoute")).toHaveLength(1);
  expect(migrated([guarded, nginxDeployment()]).policy("web").sourceAccess).toEqual({
    allow: ["10.0.0.0/8"],
  });
});

test("what no route can hold blocks", () => {
  const { verdict } = migrated([ingress("web", { paths: [`/${"x".repeat(1024)} a`] })]);
  expect(verdict("spec.rules[0].matches[0].path.value")).toBe("blocking");
});

describe("a GatewayClass that exists", () => {
  const parametersRef = { group: "chancery.dev", kind: "Fleet", name: "public" };
  const fleet = {
    apiVersion: "chancery.dev/v1alpha1",
    kind: "Fleet",
    metadata: { name: "public" },
    spec: { merge: "Cluster" },
  };
  const inUse = [ingress("web"), m.gateway("other", { listeners: [m.httpListener()] })];

  test("is joined as it is, if it merges its Gateways", () => {
    const { all } = migrated([...inUse, m.gatewayClass("chancery", { parametersRef }), fleet]);
    expect([...all("GatewayClass"), ...all("Fleet")]).toEqual([]);
  });

  test("is otherwise rewritten only while nothing uses it", () => {
    expect(migrated([ingress("web"), m.gatewayClass()]).all("GatewayClass")).toHaveLength(1);
    expect(() => migrated([...inUse, m.gatewayClass()])).toThrow("name a new class with --gateway-class");
  });
});
