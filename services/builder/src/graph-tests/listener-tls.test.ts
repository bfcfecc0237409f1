import { describe, expect, it } from "vitest";
import type { ObjectWrite } from "../graph.ts";
import { Built, changedResources, faults } from "../testing/built.ts";
import { inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const GATEWAY = "Gateway/default/web";
const https = (name: string, hostname?: string, port = 443) =>
  m.httpsListener({ name, hostname, port, secret: name });
const guarded = (frontend: object, ...listeners: object[]) =>
  m.gateway("web", { listeners, tls: { frontend } });
const listenerFaults = (built: Built, key = GATEWAY, cluster?: string) =>
  built.status(key, cluster)?.listeners?.map(faults);
const trustsOf = (built: Built, listener: string) =>
  built.resource("listener", listener).dependsOn.filter((key) => key.startsWith("secret/_ca/"));

describe("client certificates", () => {
  it("are checked by the port's entry, else by the default, and on ListenerSets too", () => {
    const perPort = [
      { port: 444, tls: m.clientValidation("other") },
      { port: 445, tls: {} },
    ];
    const built = new Built(
      guarded(
        { default: m.clientValidation("ca"), perPort },
        m.httpListener(),
        https("b", undefined, 444),
        https("c", undefined, 445),
      ),
      m.listenerSet("team/set", { gateway: "default/web", listeners: [https("a")] }),
      ...["team/a", "b", "c"].map((name) => m.secret(name)),
      m.caBundle("ca", "one"),
      m.caBundle("other", "two"),
    );
    expect([80, 443, 444, 445].map((port) => trustsOf(built, `port-${port}`))).toEqual([
      [],
      ["secret/_ca/east/default/ca"],
      ["secret/_ca/east/default/other"],
      [],
    ]);
    expect(changedResources(built.apply(m.caBundle("ca", "rotated")))).toEqual([
      "secret/_ca/east/default/ca",
    ]);
  });

  it.each([
    ["InvalidCACertificateRef", m.clientValidation("missing")],
    ["RefNotPermitted", m.clientValidation("vault/ca")],
    [
      "InvalidCACertificateKind",
      { validation: { caCertificateRefs: [{ group: "", kind: "Service", name: "ca" }] } },
    ],
  ])("close only the HTTPS listeners on %s", (reason, validation) => {
    const built = new Built(
      guarded({ default: validation }, m.httpListener(), https("a")),
      m.secret("a"),
      m.caBundle("vault/ca", "one"),
    );
    expect(built.names("listener")).toEqual(["port-80"]);
    expect(built.names("secret")).toEqual([]);
    expect(listenerFaults(built)).toEqual([
      [],
      ["Accepted=False NoValidCACertificate", "Programmed=False Invalid", `ResolvedRefs=False ${reason}`],
    ]);
  });

  it("mark the Gateway for as long as any port admits clients that fail the check", () => {
    const inMode = (mode: string) =>
      guarded({ default: {}, perPort: [{ port: 443, tls: m.clientValidation("ca", mode) }] }, https("a"));
    const mark = () =>
      built.status(GATEWAY)?.conditions?.find(({ type }) => type === "InsecureFrontendValidationMode");
    const built = new Built(inMode("AllowInsecureFallback"), m.secret("a"), m.caBundle("ca", "one"));
    expect(mark()).toMatchObject({ status: "True", reason: "ConfigurationChanged" });
    built.apply(inMode("AllowValidOnly"));
    expect(mark()).toBeUndefined();
  });

  describe("in a global fleet", () => {
    const copy = (cluster: string, year: number, ca: string | undefined) =>
      inCluster(
        cluster,
        m.createdIn(year, guarded({ default: ca ? m.clientValidation("ca") : {} }, https("a", "a.test"))),
        m.caBundle("ca", ca ?? "unused"),
        m.secret("a"),
        m.httpRoute(cluster, { gateway: "web", path: `/${cluster}`, backend: cluster }),
        m.service(cluster),
      );
    const fleetWith = (ca: string | undefined) =>
      world({ east: ["*"], west: ["*"] }, ...copy("west", 2020, ca), ...copy("east", 2021, "ours"));

    it("guard the routes of every copy that trusts the same CAs", () => {
      expect(fleetWith("ours").table("port-443/a.test")["a.test"]).toEqual(["/east east", "/west west"]);
    });

    it.each([undefined, "theirs"])("are not stepped around by an older copy whose CA is %s", (ca) => {
      const built = fleetWith(ca);
      expect(built.table("port-443/a.test")["a.test"]).toEqual(["/west west"]);
      expect(listenerFaults(built)?.[0]).toContain("Conflicted=True HostnameConflict");
    });
  });
});

describe("overlapping TLS", () => {
  function certified(name: string, ...names: string[]): ObjectWrite {
    const write = m.write(m.secret(name, names.join()));
    if (write.record?.object?.kind === "Secret") Object.assign(write.record.object.certificate, { names });
    return write;
  }
  const overlaps = (built: Built) =>
    built
      .status(GATEWAY)
      ?.listeners?.map(
        ({ conditions }) => conditions.find(({ type }) => type === "OverlappingTLSConfig")?.reason,
      );

  it("is reported on both listeners whose host names overlap on one port", () => {
    const listeners = [
      https("a", "x.y.example.com"),
      https("b", "notexample.com"),
      https("c", "*.example.com"),
      https("d", "d.example.com", 444),
    ];
    const built = new Built(m.gateway("web", { listeners }));
    expect(overlaps(built)).toEqual(["OverlappingHostnames", undefined, "OverlappingHostnames", undefined]);
  });

  it("follows the certificates by whole labels, and changes no listener", () => {
    const built = new Built(
      m.gateway("web", { listeners: [https("a", "api.foo.dev"), https("b", "testing-api.foo.dev")] }),
      certified("a", "api.foo.dev", "*.dev"),
      certified("b", "testing-api.foo.dev"),
    );
    expect(overlaps(built)).toEqual([undefined, undefined]);
    expect(changedResources(built.apply(certified("a", "api.foo.dev", "*.foo.dev")))).toEqual([
      "secret/east/default/a",
    ]);
    expect(overlaps(built)).toEqual(["OverlappingCertificates", "OverlappingCertificates"]);
    expect(listenerFaults(built)).toEqual([[], []]);
  });
});

it("serves a listener whose TLS options mean nothing here, and says so", () => {
  const tls = { certificateRefs: [{ name: "a" }], options: { "example.com/ciphers": "all" } };
  const built = new Built(m.gateway("web", { listeners: [{ ...https("a"), tls }] }), m.secret("a"));
  expect(built.names("listener")).toEqual(["port-443"]);
  expect(built.advice(GATEWAY)).toEqual([expect.stringMatching(/^UnknownTLSOption .*example\.com\/ciphers/)]);
});
