import { decode } from "@chancery/proto";
import { describe, expect, it } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

/** A Gateway for `NAME.test` on ports 80 and 443, with a route. */
const tenant = (name: string, year: number, spec = {}) => [
  m.secret(name),
  m.service(name),
  m.createdIn(
    year,
    m.gateway(name, {
      listeners: [
        m.httpListener({ hostname: `${name}.test` }),
        m.httpsListener({ hostname: `${name}.test`, secret: name }),
      ],
      ...spec,
    }),
  ),
  m.httpRoute(name, { gateway: name, backend: name }),
];

const merged = (...objects: object[]) =>
  new Built(
    fleet("all", "Cluster"),
    classOf("all"),
    ...tenant("old", 2020),
    ...tenant("new", 2024),
    ...objects,
  );

const policyOf = (name: string, spec: object) => m.trafficPolicy(name, `Gateway/${name}`, spec);
const defaultOf = (name: string, secret = name) =>
  policyOf(name, { defaultCertificate: { secretRef: { name: secret } } });
const standingOf = (built: Built, name: string, cluster?: string) =>
  built.status(`TrafficPolicy/default/${name}`, cluster)?.ancestors?.[0];
const secretsOn443 = (built: Built) =>
  built.resource("listener", "port-443").dependsOn.filter((key) => key.startsWith("secret"));

describe("an access log", () => {
  const otlp = { backendRef: { name: "collector", port: 80 } };

  it("changes its listeners and nothing else, and of a shared port only its own chain", () => {
    const built = merged(
      m.service("collector"),
      policyOf("old", { accessLogs: [{ otlp }] }),
      defaultOf("new"),
    );
    const before = built.message("listener", "port-443");
    const changes = built.apply(
      policyOf("old", { accessLogs: [{ otlp, format: "JSON" }, { minStatus: 500 }] }),
    );
    expect(changedResources(changes)).toEqual(["listener/port-443", "listener/port-80"]);
    const others = ({ filter_chains = [], ...head }: typeof before) => [
      head,
      filter_chains.filter(({ name }) => name !== "port-443/old.test"),
    ];
    expect(others(built.message("listener", "port-443"))).toEqual(others(before));
  });

  it("leaves no byte behind, nor its collector's cluster", () => {
    const policy = m.write(policyOf("old", { accessLogs: [{ otlp }], tracing: { otlp }, proxyProtocol: {} }));
    const built = merged(m.service("collector"), policy);
    expect(built.resource("listener", "port-80").dependsOn).toContain(
      "cluster/east/default/collector/80/h2c",
    );
    built.apply(m.deletion(policy));
    expect(built.names("cluster")).toEqual(merged().names("cluster"));
    expect(built.resource("listener", "port-443")).toEqual(merged().resource("listener", "port-443"));
  });

  it("names a faulty format's field, and closes nothing", () => {
    const built = merged(
      policyOf("old", { accessLogs: [{}, { format: "JSON", fields: { took: "%DURATON%" } }] }),
    );
    expect(faults(standingOf(built, "old"))).toEqual(["ResolvedRefs=False UnsupportedValue"]);
    expect(messageOf(standingOf(built, "old"), "ResolvedRefs")).toContain(
      "spec.accessLogs[1].fields.took: %DURATON%",
    );
    expect(built.table("port-80")["old.test"]).toEqual(["/ old"]);
  });

  it("needs a grant for another namespace's collector", () => {
    const elsewhere = { backendRef: { ...otlp.backendRef, namespace: "otel" } };
    const built = merged(m.service("otel/collector"), policyOf("old", { accessLogs: [{ otlp: elsewhere }] }));
    expect(faults(standingOf(built, "old"))).toEqual(["ResolvedRefs=False RefNotPermitted"]);
    expect(built.names("cluster")).toEqual(merged().names("cluster"));
    const from = { group: "chancery.dev", kind: "TrafficPolicy", namespace: "default" };
    built.apply(m.referenceGrant("otel/logs", { from, to: { kind: "Service" } }));
    expect(faults(standingOf(built, "old"))).toEqual([]);
    expect(built.names("cluster")).toContain("east/otel/collector/80/h2c");
  });
});

describe("a default certificate", () => {
  it("is that of the oldest listener that names one", () => {
    const built = merged(m.secret("first"), m.secret("second"), defaultOf("new", "second"));
    expect(secretsOn443(built).join()).toContain("second");
    expect(faults(standingOf(built, "new"))).toEqual([]);
    expect(built.table("port-443/*")).toEqual({ "*": [], "old.test": ["/ old"], "new.test": ["/ new"] });

    built.apply(defaultOf("old", "first"));
    expect(secretsOn443(built).join()).not.toContain("second");
    expect(messageOf(standingOf(built, "new"), "Conflicted")).toContain(
      "older listener, Secret default/first",
    );
  });

  it("closes nothing while its Secret is missing", () => {
    const built = merged(defaultOf("old", "missing"));
    expect(faults(standingOf(built, "old"))).toEqual(["ResolvedRefs=False InvalidCertificateRef"]);
    expect(built.chains("port-443")).toEqual({ "old.test": "http", "new.test": "http" });
    expect(built.table("port-443/old.test")["old.test"]).toEqual(["/ old"]);
  });

  it.each([
    { trustedProxies: { hops: 1 } },
    { headersWithUnderscores: "Drop" },
    { tlsVersions: { min: "1.3" } },
  ])("is no way round %j", (spec) => {
    expect(merged(defaultOf("new"), policyOf("old", spec)).table("port-443/*")["old.test"]).toEqual([
      "/ 421",
    ]);
  });

  it.each([
    [
      "checks clients",
      {
        listeners: [m.httpsListener({ secret: "old" })],
        tls: { frontend: { default: m.clientValidation("ca") } },
      },
    ],
    ["passes TLS through", { listeners: [m.tlsListener()] }],
  ])("takes nothing from a listener for every name that %s", (_, spec) => {
    const built = merged(m.caBundle("ca", "a CA"), m.gateway("rest", spec));
    const before = built.message("listener", "port-443");
    built.apply(defaultOf("old"));
    expect(built.message("listener", "port-443")).toEqual(before);
    expect(faults(standingOf(built, "old"))).toContain("Conflicted=True Conflicted");
  });

  it("turns away the names of a TLS listener", () => {
    const built = merged(
      defaultOf("old"),
      m.gateway("db", { listeners: [m.tlsListener({ hostname: "db.test" })] }),
    );
    expect(built.table("port-443/*")["db.test"]).toEqual(["/ 421"]);
  });

  it("comes, in a global fleet, only from a cluster that is allowed every name", () => {
    const built = world(
      { east: ["old.test"], west: ["*"] },
      ...inCluster("east", ...tenant("old", 2020), defaultOf("old")),
      ...inCluster("west", ...tenant("new", 2024)),
    );
    expect(built.names("routes")).not.toContain("port-443/*");
    expect(faults(standingOf(built, "old"))).toContain("Conflicted=True Conflicted");
    built.apply(...inCluster("west", defaultOf("new")));
    expect(built.table("port-443/*")["old.test"]).toEqual(["/ old"]);
  });
});

it("finds no conflict in TLS settings on a shared plain port", () => {
  expect(faults(standingOf(merged(policyOf("new", { tlsVersions: { min: "1.3" } })), "new"))).toEqual([]);
});

it("renders no idle timeout so long that Envoy would refuse the whole port", () => {
  const built = merged(policyOf("old", { clientIdleTimeout: "99999d99999d" }));
  const manager = decode(
    "envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
    built.message("listener", "port-80").filter_chains?.[0]?.filters?.[0]?.typed_config?.value ??
      new Uint8Array(),
  );
  expect(Number(manager.common_http_protocol_options?.idle_timeout?.seconds)).toBeLessThan(9e9);
});

it("tells a newer listener that it cannot disable what its port has", () => {
  const built = merged(policyOf("new", { disable: ["proxyProtocol"] }));
  expect(faults(standingOf(built, "new"))).toEqual([]);
  built.apply(policyOf("old", { proxyProtocol: {} }));
  expect(messageOf(standingOf(built, "new"), "Conflicted")).toContain("follows its oldest listener");
});

describe("copies of a listener in a global fleet", () => {
  const MODERN = { tlsVersions: { min: "1.3" } };
  const copies = (...policies: object[]) =>
    world(
      { east: ["*"], west: ["*"] },
      ...inCluster("east", ...tenant("shop", 2020)),
      ...inCluster("west", ...tenant("shop", 2024)),
      ...policies,
    );

  it("follow the one that leads, and tell the others", () => {
    const built = copies(...inCluster("west", policyOf("shop", MODERN)));
    expect(built.message("listener", "port-443")).toEqual(copies().message("listener", "port-443"));
    expect(messageOf(standingOf(built, "shop", "west"), "Conflicted")).toBe(
      "spec.tlsVersions: listener https follows its copy in cluster east; set it there too",
    );

    built.apply(...inCluster("east", policyOf("shop", MODERN)));
    expect(["east", "west"].flatMap((cluster) => faults(standingOf(built, "shop", cluster)))).toEqual([]);
  });

  it("find no conflict in what their protocol does not take", () => {
    const streams = m.gateway("db", { listeners: [m.tcpListener()] });
    const built = copies(
      ...inCluster("east", m.createdIn(2020, streams)),
      ...inCluster("west", m.createdIn(2024, streams), policyOf("db", { ...MODERN, requestId: "Preserve" })),
    );
    expect(faults(standingOf(built, "db", "west"))).toEqual([]);
    built.apply(...inCluster("west", policyOf("db", { clientIdleTimeout: "1m" })));
    expect(faults(standingOf(built, "db", "west"))).toContain("Conflicted=True Conflicted");
  });
});
