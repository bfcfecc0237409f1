import { describeResource } from "@chancery/envoy";
import { standInFor } from "@chancery/model";
import { describe, expect, it } from "vitest";
import { classOf, fleet, importRef, serviceExport } from "../../../../test/kit/fleet-manifests.ts";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { destinations, inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const CLUSTER = "east/default/api/80/http1";
const CA = "_ca/east/default/ca";
const bundle = (name: string, kind = "ConfigMap") => ({ group: "", kind, name });
const target = (fields = {}) => ({ group: "", kind: "Service", name: "api", ...fields });
const policy = (name: string, validation = {}, spec = {}) =>
  m.backendTlsPolicy(name, {
    service: "api",
    validation: { hostname: `${name}.test`, caCertificateRefs: [bundle("ca")], ...validation },
    ...spec,
  });
const gateway = (name = "web", spec = {}, port = 80) =>
  m.gateway(name, { listeners: [m.httpListener({ port })], ...spec });
const route = (gateway = "web") =>
  m.httpRoute(gateway, { gateway, hostnames: ["shop.test"], backend: "api" });
const serving = (...more: object[]) =>
  new Built(gateway(), route(), m.service("api"), m.caBundle("ca", "first"), ...more);

const shown = (built: Built, cluster = CLUSTER) => describeResource(built.resource("cluster", cluster));
const tlsOf = (built: Built, cluster = CLUSTER) => shown(built, cluster).transport_socket?.typed_config;
const ancestor = (built: Built, name: string) =>
  built.status(`BackendTLSPolicy/default/${name}`)?.ancestors?.[0];

describe("a BackendTLSPolicy", () => {
  it("changes only its clusters, and a rotation only its CA", () => {
    const built = serving();
    const plain = built.resource("cluster", CLUSTER);
    expect(changedResources(built.apply(policy("a")))).toEqual([`cluster/${CLUSTER}`, `secret/${CA}`]);
    expect(changedResources(built.apply(policy("a", { hostname: "other.test" })))).toEqual([
      `cluster/${CLUSTER}`,
    ]);
    expect(changedResources(built.apply(m.caBundle("ca", "second")))).toEqual([`secret/${CA}`]);
    expect(describeResource(built.resource("secret", CA))).toEqual({
      name: CA,
      validation_context: { trusted_ca: { inline_string: "second" } },
    });
    expect(ancestor(built, "a")?.ancestorRef).toMatchObject({
      kind: "Gateway",
      namespace: "default",
      name: "web",
    });
    expect(faults(ancestor(built, "a"))).toEqual([]);

    built.apply(m.deletion(m.write(policy("a"))));
    expect(built.resource("cluster", CLUSTER)).toEqual(plain);
    expect(built.names("secret")).toEqual([]);
  });

  const NO_CA = ["Accepted=False NoValidCACertificate", "ResolvedRefs=False InvalidCACertificateRef"];
  const INVALID = ["Accepted=False Invalid"];
  const system = { caCertificateRefs: [], wellKnownCACertificates: "System" };
  it.each([
    ["a missing CA", policy("a", { caCertificateRefs: [bundle("none")] }), NO_CA],
    ["a blank CA", policy("a", { caCertificateRefs: [bundle("blank")] }), NO_CA],
    [
      "a CA of another kind",
      policy("a", { caCertificateRefs: [bundle("ca", "Pod")] }),
      [NO_CA[0], "ResolvedRefs=False InvalidKind"],
    ],
    ["no CA", policy("a", { caCertificateRefs: [] }), INVALID],
    ["both sorts of CA", policy("a", { wellKnownCACertificates: "System" }), INVALID],
    [
      "unknown well-known CAs",
      policy("a", { ...system, wellKnownCACertificates: "example.com/ours" }),
      INVALID,
    ],
    ["an unknown option", policy("a", {}, { options: { "chancery.dev/ciphers": "x" } }), INVALID],
    ["a bad option", policy("a", {}, { options: { "chancery.dev/min-tls-version": "1.0" } }), INVALID],
    ["a misspelt field", policy("a", { hostName: "a.test" }), INVALID],
    ["a target with no group", policy("a", {}, { targetRefs: [{ kind: "Service", name: "api" }] }), INVALID],
    [
      "a misspelt target",
      policy("a", {}, { targetRefs: [target({ group: "core", kind: "service" })] }),
      INVALID,
    ],
    ["a kind that the core group lacks", policy("a", {}, { targetRefs: [target({ kind: "svc" })] }), INVALID],
    ["a bare name for a target", policy("a", {}, { targetRefs: ["api"] }), INVALID],
    ["a misspelt name in its target", policy("a", {}, { targetRefs: [{ Name: "api" }] }), INVALID],
    ["its targets indented too far", policy("a", { targetRefs: [target()] }, { targetRefs: null }), INVALID],
    ["nothing indented", { ...policy("a"), ...policy("a").spec, spec: null }, INVALID],
    ["its first version's form", policy("a", {}, { targetRefs: undefined, targetRef: target() }), INVALID],
  ])("with %s closes its target", (_, broken, expected) => {
    const built = serving(m.caBundle("blank", " \n"), broken);
    expect(destinations(built, "shop.test")).toEqual(["500"]);
    expect(built.names("cluster")).toEqual([]);
    expect(faults(ancestor(built, "a"))).toEqual(expected);
    expect(messageOf(built.status("HTTPRoute/default/web")?.parents?.[0], "ResolvedRefs")).toContain(
      "BackendTLSPolicy default/a",
    );
  });

  it("whose edit is refused covers a newly added target as it does the old", () => {
    const accepted = m.write(policy("a", {}, { targetRefs: [target({ name: "old" })] }));
    const refused = m.write(policy("a", { hostName: "b.test" }));
    const object = standInFor(refused.record.object, accepted.record.object);
    const built = serving(
      m.service("old"),
      m.httpRoute("old", { gateway: "web", hostnames: ["old.test"], backend: "old" }),
      { ...refused, record: { ...refused.record, object } },
    );
    expect([tlsOf(built).sni, tlsOf(built, "east/default/old/80/http1").sni]).toEqual(["a.test", "a.test"]);
    expect(faults(ancestor(built, "a"))).toEqual(INVALID);
  });

  it("goes on with the CAs that it has, under the same name", () => {
    const built = serving(policy("a", { caCertificateRefs: [bundle("next"), bundle("ca")] }));
    expect(faults(ancestor(built, "a"))).toEqual([NO_CA[1]]);
    expect(changedResources(built.apply(m.caBundle("next", "second")))).toEqual([
      `secret/${CA}+default/next`,
    ]);
    built.apply(m.refusal(m.write(m.caBundle("next", "second")), "with stand-in"));
    expect(messageOf(ancestor(built, "a"), "ResolvedRefs")).toContain("last good form");
  });

  it("takes the public roots for System, and leaves other implementations' options alone", () => {
    const built = serving(policy("a", system, { options: { "example.com/mode": "x" } }));
    const [name] = built.names("secret");
    const roots = built.message("secret", name).validation_context?.trusted_ca?.inline_string;
    expect(roots?.match(/-----END CERTIFICATE-----\n/g)?.length).toBeGreaterThan(50);
  });

  it("gives way to an older one, even a broken one, and to one that names the port", () => {
    const built = serving(m.createdIn(2021, policy("a")), m.createdIn(2020, policy("b")));
    expect(tlsOf(built).sni).toBe("b.test");
    expect(faults(ancestor(built, "a"))).toEqual(["Accepted=False Conflicted"]);
    built.apply(m.createdIn(2020, policy("b", { caCertificateRefs: [] })));
    expect(destinations(built, "shop.test")).toEqual(["500"]);
    built.apply(policy("c", {}, { targetRefs: [target({ sectionName: "http" })] }));
    expect(tlsOf(built).sni).toBe("c.test");
    expect(faults(ancestor(built, "c"))).toEqual([]);
  });

  it("says when its port does not exist, and nothing when no Gateway of ours comes under it", () => {
    const built = serving(
      policy("a", {}, { targetRefs: [target({ sectionName: "none" })] }),
      policy("b", {}, { targetRefs: [target({ name: "idle" })] }),
    );
    expect(faults(ancestor(built, "a"))).toEqual(["Accepted=False TargetNotFound"]);
    expect(built.status("BackendTLSPolicy/default/b")).toBeUndefined();
  });

  it("is needed for a port that expects TLS", () => {
    const built = serving(
      m.service("api", { ports: [{ name: "http", port: 80, appProtocol: "kubernetes.io/wss" }] }),
    );
    expect(faults(built.status("HTTPRoute/default/web")?.parents?.[0])).toEqual([
      "ResolvedRefs=False UnsupportedProtocol",
    ]);
    built.apply(policy("a"));
    expect(tlsOf(built).common_tls_context.alpn_protocols).toEqual(["http/1.1"]);
  });

  it("holds for gRPC and for mirrors", () => {
    const filters = [{ type: "RequestMirror", requestMirror: { backendRef: m.backendRef("api") } }];
    const built = serving(
      policy("a"),
      m.httpRoute("web", { gateway: "web", rules: [{ filters, backendRefs: [m.backendRef("main")] }] }),
      m.service("main"),
    );
    expect(tlsOf(built).sni).toBe("a.test");
    expect(faults(ancestor(built, "a"))).toEqual([]);
    built.apply(m.grpcRoute("rpc", { gateway: "web", hostnames: ["rpc.test"], backend: "api" }));
    expect(tlsOf(built, "east/default/api/80/h2c").common_tls_context.alpn_protocols).toEqual(["h2"]);
  });
});

describe("in a pool", () => {
  const POOL = "east+west/default/api/80/http1";
  const pooled = (...more: object[]) =>
    world(
      { east: ["*"], west: ["*"] },
      gateway(),
      m.httpRoute("web", {
        gateway: "web",
        hostnames: ["shop.test"],
        rules: [{ backendRefs: [importRef("api")] }],
      }),
      ...["east", "west"].flatMap((name) =>
        inCluster(name, m.service("api"), serviceExport("api"), m.caBundle("ca", name)),
      ),
      ...more,
    );
  const sockets = (built: Built) =>
    shown(built, POOL).transport_socket_matches.map(
      ({ name, transport_socket }) => `${name} ${transport_socket.typed_config.sni ?? "plain"}`,
    );

  it("each cluster's policy governs its own endpoints", () => {
    const built = pooled(...inCluster("west", policy("w")));
    expect(sockets(built)).toEqual(["east plain", "west w.test"]);
    built.apply(policy("e"));
    expect(sockets(built)).toEqual(["east e.test", "west w.test"]);
    expect(built.names("secret")).toEqual([CA, "_ca/west/default/ca"]);
    built.apply(...inCluster("west", m.caBundle("ca", "")));
    expect(destinations(built, "shop.test")).toEqual([CLUSTER]);
  });

  it("a policy on the ServiceImport leaves out a member that would get plain text", () => {
    const built = pooled(
      policy("e", {}, { targetRefs: [target({ group: "multicluster.x-k8s.io", kind: "ServiceImport" })] }),
    );
    expect(destinations(built, "shop.test")).toEqual([CLUSTER]);
    built.apply(...inCluster("west", policy("w")));
    expect(sockets(built)).toEqual(["east e.test", "west w.test"]);
  });
});

describe("a Gateway's client certificate", () => {
  const presenting = (name: string, namespace?: string) => ({
    tls: { backend: { clientCertificateRef: { name, namespace } } },
  });
  const clusterOn = (built: Built, port: number) => {
    const { route, direct_response } = built.message("routes", `port-${port}`).virtual_hosts[0].routes[0];
    return route?.cluster ?? direct_response.status;
  };

  it("is its own among Gateways that share proxies, and closes its TLS backends while it is unusable", () => {
    const specs = {
      one: presenting("one"),
      none: {},
      missing: presenting("missing"),
      far: presenting("far", "vault"),
    };
    const built = new Built(
      fleet("shared", "Cluster"),
      classOf("shared"),
      m.service("api"),
      m.caBundle("ca", "first"),
    );
    built.apply(m.secret("one"), m.secret("vault/far"));
    for (const [index, [name, spec]] of Object.entries(specs).entries())
      built.apply(gateway(name, spec, 81 + index), route(name));
    const clusters = () => [81, 82, 83, 84].map((port) => clusterOn(built, port));
    expect(clusters()).toEqual(Array(4).fill(CLUSTER));
    expect(built.names("secret")).toEqual([]);

    built.apply(policy("a"));
    expect(clusters()).toEqual([`${CLUSTER}/as/east/default/one`, CLUSTER, 500, 500]);
    expect(tlsOf(built).common_tls_context.tls_certificate_sds_secret_configs).toBeUndefined();
    expect(changedResources(built.apply(m.secret("one", "renewed")))).toEqual(["secret/east/default/one"]);
  });

  it("may be its serving certificate too", () => {
    const listeners = [m.httpListener(), m.httpsListener({ secret: "both" })];
    const built = serving(
      policy("a"),
      m.secret("both"),
      gateway("web", { listeners, ...presenting("both") }),
    );
    expect(built.names("secret")).toEqual([CA, "east/default/both"]);
    expect(changedResources(built.apply(gateway("web", presenting("both"))))).not.toContain(
      "secret/east/default/both",
    );
  });
});
