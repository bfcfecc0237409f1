import { describe, expect, it } from "vitest";
import { Built, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const GATEWAY = "Gateway/default/web";
const web = (...listeners: object[]) => m.gateway("web", { listeners });
const https = (name: string, hostname?: string) => m.httpsListener({ name, hostname, secret: name });
const set = (name: string, ...listeners: object[]) => m.listenerSet(name, { gateway: "web", listeners });
const listenerOf = (built: Built, key: string, index = 0) => built.status(key)?.listeners?.[index];
const chainsOf = (built: Built) =>
  built.message("listener", "port-443").filter_chains?.map(({ name }) => name);

describe("classes and fleets", () => {
  it("gives each cluster's Gateway its own fleet, for as long as its class is ours", () => {
    const built = new Built();
    const gateway = web(m.httpListener());
    const { fleets } = built.apply(gateway, m.write(gateway, "west"), m.write(m.gatewayClass(), "west"));
    expect(fleets).toEqual([
      { name: "east.default.web", clusters: ["east"], exists: true },
      { name: "west.default.web", clusters: ["west"], exists: true },
    ]);
    expect(built.apply(m.gatewayClass("chancery", { controllerName: "other.example/one" })).fleets).toEqual([
      { name: "east.default.web", clusters: ["east"], exists: false },
    ]);
  });

  it("says nothing of another controller's objects, even refused ones", () => {
    const built = new Built(
      m.gatewayClass("chancery", { controllerName: "other.example/one" }),
      m.refusal(m.write(web(m.httpListener())), "with stand-in"),
      set("team", m.httpListener({ port: 81 })),
      m.httpRoute("shop", { gateway: "web" }),
    );
    expect([...built.graph.resources(), ...built.graph.statuses()]).toEqual([]);
  });

  it("serves the stand-in of a refused Gateway, and reports the refused generation", () => {
    const built = new Built(m.refusal(m.write(web(m.httpListener())), "with stand-in"));
    expect(built.names("listener")).toEqual(["port-80"]);
    expect(built.status(GATEWAY)?.conditions?.[0]).toEqual({
      type: "Accepted",
      status: "False",
      reason: "Invalid",
      message: "some.field: is wrong; put it right",
      observedGeneration: 9,
    });
  });
});

describe("certificates", () => {
  const withRefs = (...certificateRefs: object[]) =>
    web({ name: "https", port: 443, protocol: "HTTPS", tls: { certificateRefs } });

  it("serves the good ones among missing and repeated ones", () => {
    const refs = ["rsa", "missing", "ecdsa", "rsa"].map((name) => ({ name }));
    const built = new Built(withRefs(...refs), m.secret("rsa"), m.secret("ecdsa"), m.secret("unused"));
    expect(built.names("secret")).toEqual(["east/default/ecdsa", "east/default/rsa"]);
    expect(faults(listenerOf(built, GATEWAY))).toEqual(["ResolvedRefs=False InvalidCertificateRef"]);
    expect(messageOf(listenerOf(built, GATEWAY), "ResolvedRefs")).toBe(
      "spec.listeners[0].tls.certificateRefs[1]: Secret default/missing does not exist; create it, or correct the name",
    );
  });

  it("keeps serving a refused Secret's last good form, and says so on the Secret and the listener", () => {
    const built = new Built(web(https("a")), m.secret("a"));
    expect(built.apply(m.refusal(m.write(m.secret("a")), "with stand-in")).resources).toEqual([]);
    expect(faults(built.status("Secret/default/a"))).toEqual(["Accepted=False Invalid"]);
    expect(faults(listenerOf(built, GATEWAY))).toEqual(["ResolvedRefs=False InvalidCertificateRef"]);
    expect(messageOf(listenerOf(built, GATEWAY), "ResolvedRefs")).toContain(
      "is served from its last good certificate",
    );

    built.apply(m.refusal(m.write(m.secret("a")), "alone"));
    expect([...built.graph.resources()]).toEqual([]);
    expect(faults(listenerOf(built, GATEWAY))).toContain("Programmed=False Invalid");
  });

  it("needs a grant for the referrer's own kind to cross namespaces", () => {
    const grantTo = (kind: string) =>
      m.referenceGrant("vault/grant", { from: { kind, namespace: "default" }, to: { kind: "Secret" } });
    const built = new Built(
      web(m.httpListener()),
      set("team", m.httpsListener({ secret: "vault/a" })),
      m.secret("vault/a"),
      grantTo("Gateway"),
    );
    expect(built.names("secret")).toEqual([]);
    expect(faults(listenerOf(built, "ListenerSet/default/team"))).toContain(
      "ResolvedRefs=False RefNotPermitted",
    );
    built.apply(grantTo("ListenerSet"));
    expect(built.names("secret")).toEqual(["east/vault/a"]);
  });
});

describe("conflicts", () => {
  const claimant = (name: string) => set(name, https(name, "shop.test"));

  it("go to the Gateway, then the oldest, then the first by name, and the loser is told who won", () => {
    const built = new Built(
      m.createdIn(2030, web(https("web", "shop.test"))),
      ...["web", "old", "a", "b"].map((name) => m.secret(name)),
      m.createdIn(2020, claimant("old")),
      m.createdIn(2021, claimant("a")),
      m.createdIn(2021, claimant("b")),
    );
    const loser = () => listenerOf(built, "ListenerSet/default/b");
    expect(built.names("secret")).toEqual(["east/default/web"]);
    expect(messageOf(loser(), "Conflicted")).toContain(
      "listener web of Gateway default/web claims shop.test",
    );
    expect(built.status(GATEWAY)?.attachedListenerSets).toBe(0);

    built.apply(web(m.httpListener()));
    expect(built.names("secret")).toEqual(["east/default/old"]);
    built.apply(m.deletion(m.write(claimant("old"))));
    expect(built.names("secret")).toEqual(["east/default/a"]);
    expect(built.status(GATEWAY)?.attachedListenerSets).toBe(1);
    expect(faults(loser())).toEqual([
      "Accepted=False HostnameConflict",
      "Programmed=False HostnameConflict",
      "Conflicted=True HostnameConflict",
    ]);
  });

  it("leave a name with a listener whose certificate is missing", () => {
    const built = new Built(
      web(https("missing", "shop.test"), https("wild", "*.test")),
      claimant("rival"),
      m.secret("rival"),
      m.secret("wild"),
      m.httpRoute("shop", { gateway: "web", hostnames: ["shop.test"] }),
    );
    expect(chainsOf(built)).toEqual(["port-443/*.test"]);
    expect(built.table("port-443/*.test")).toEqual({ "*.test": [], "shop.test": ["/ 421"], "*": ["/ 421"] });
  });

  it("turn a name away past a wildcard that is not served, whose connections they get", () => {
    const listener = (name: string, hostname: string, secret: string) =>
      m.httpsListener({ name, port: 443, hostname, secret });
    const built = new Built(
      web(
        listener("all", "*.test", "a"),
        listener("eu", "*.eu.test", "missing"),
        listener("x", "x.eu.test", "a"),
      ),
      m.secret("a"),
    );
    expect(Object.keys(built.table("port-443/*.test"))).toEqual(["*.test", "x.eu.test", "*.eu.test", "*"]);
  });

  it("give a port one protocol", () => {
    const built = new Built(
      web(https("a")),
      m.secret("a"),
      set("team", m.httpListener({ port: 443, hostname: "b.test" })),
    );
    expect(chainsOf(built)).toEqual(["port-443/*"]);
    expect(faults(listenerOf(built, "ListenerSet/default/team"))).toContain(
      "Conflicted=True ProtocolConflict",
    );
  });

  it("have no winner within one object", () => {
    const built = new Built(
      web(m.httpListener(), m.httpListener({ name: "again" }), m.httpListener({ name: "fine", port: 81 })),
    );
    expect(built.names("listener")).toEqual(["port-81"]);
    expect(built.names("routes")).toEqual(["port-81"]);
    expect(faults(listenerOf(built, GATEWAY))).toContain("Conflicted=True HostnameConflict");
    expect(built.status(GATEWAY)?.conditions?.[0]).toMatchObject({
      status: "True",
      reason: "ListenersNotValid",
    });
  });

  it("are not caused by an unsupported protocol", () => {
    const built = new Built(
      web({ name: "tls", port: 443, protocol: "example.com/QUIC" }, https("a")),
      m.secret("a"),
    );
    expect(chainsOf(built)).toEqual(["port-443/*"]);
    expect(faults(listenerOf(built, GATEWAY))[0]).toBe("Accepted=False UnsupportedProtocol");
    expect(listenerOf(built, GATEWAY)?.supportedKinds).toEqual([]);
  });
});

describe("allowedListeners", () => {
  const selector = (key: string, operator: string, ...values: string[]) => ({
    from: "Selector",
    selector: { matchExpressions: [{ key, operator, values }] },
  });

  it.each([
    [{}, false],
    [{ from: "Same" }, false],
    [{ from: "All" }, true],
    [{ from: "Selector" }, false],
    [{ from: "Selector", selector: { matchLabels: { "kubernetes.io/metadata.name": "team" } } }, true],
    [selector("kubernetes.io/metadata.name", "NotIn", "team"), false],
    [selector("tier", "NotIn", "gold"), true],
    [selector("constructor", "Exists"), false],
    [selector("tier", "DoesNotExist"), true],
    [selector("tier", "Misspelt"), false],
  ])("%j admits a set from an undeclared namespace: %s", (namespaces, admitted) => {
    const built = new Built(
      m.gateway("web", { listeners: [m.httpListener()], allowedListeners: { namespaces } }),
      m.listenerSet("team/set", { gateway: "default/web", listeners: [m.httpListener({ port: 81 })] }),
    );
    expect(built.names("listener").includes("port-81")).toBe(admitted);
    expect(faults(built.status("ListenerSet/team/set"))).toEqual(
      admitted ? [] : ["Accepted=False NotAllowed", "Programmed=False NotAllowed"],
    );
  });
});
