import { describe, expect, it } from "vitest";
import { type Built, faults, messageOf } from "../testing/built.ts";
import { destinations, inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const OPEN = { east: ["*"], west: ["*"] };
const web = (...listeners: object[]) => m.gateway("web", { listeners });
const route = (fields: object = {}, name = "shop") =>
  m.httpRoute(name, { gateway: "web", hostnames: ["shop.test"], backend: "shop", ...fields });
const shop = [web(m.httpListener()), m.service("shop"), route()];
const listenerOf = (built: Built, cluster: string, name = "web") =>
  built.status(`Gateway/default/${name}`, cluster)?.listeners?.[0];

describe("a global fleet", () => {
  it("takes nothing from a cluster that is no member, and lets go of one that is dropped", () => {
    const built = world(OPEN, ...["east", "west", "rogue"].flatMap((name) => inCluster(name, ...shop)));
    expect(built.fleets()).toEqual(["world"]);
    expect(destinations(built, "shop.test")).toEqual(["east+west/default/shop/80/http1"]);
    expect(messageOf(built.status("Gateway/default/web", "rogue"), "Accepted")).toContain(
      "rogue is not a member",
    );

    const { fleets } = built.graph.setGlobalFleets([
      { name: "world", members: [{ cluster: "west", hostnames: ["*"] }] },
    ]);
    expect(fleets).toContainEqual({ name: "world", clusters: ["west"], exists: true });
    expect(destinations(built, "shop.test")).toEqual(["west/default/shop/80/http1"]);
  });

  it("merges copies that retry, mirror and filter a backend, even where one lacks the mirror's Service", () => {
    const edit = { type: "RequestHeaderModifier", requestHeaderModifier: { remove: ["cookie"] } };
    const rule = {
      retry: {},
      filters: [{ type: "RequestMirror", requestMirror: { backendRef: m.backendRef("copy") } }],
      backendRefs: [m.backendRef("shop", { filters: [edit] })],
    };
    const copy = [web(m.httpListener()), m.service("shop"), route({ rules: [rule] })];
    const built = world(
      OPEN,
      ...inCluster("east", ...copy),
      ...inCluster("west", ...copy, m.service("copy")),
    );
    const pooled = "east+west/default/shop/80/http1/retried";
    expect(built.names("cluster")).toEqual([pooled, "west/default/copy/80/http1"]);
    built.apply(...inCluster("east", m.service("copy")));
    expect(built.names("cluster")).toEqual(["east+west/default/copy/80/http1", pooled]);
  });

  it("gives a name that two Gateways claim to the older, and tells the other its cluster", () => {
    const listeners = [m.httpListener({ hostname: "shop.test" })];
    const built = world(
      OPEN,
      ...inCluster("east", m.createdIn(2021, m.gateway("new", { listeners }))),
      ...inCluster("west", m.createdIn(2020, m.gateway("old", { listeners }))),
    );
    expect(faults(listenerOf(built, "west", "old"))).toEqual([]);
    expect(messageOf(listenerOf(built, "east", "new"), "Conflicted")).toContain(
      "Gateway default/old in cluster west",
    );
  });

  it("keeps each of its listed ports for one protocol, whoever came first", () => {
    const built = world(
      OPEN,
      ...inCluster(
        "east",
        m.createdIn(2001, web(m.httpsListener({ port: 80, secret: "tls" }))),
        m.secret("tls"),
      ),
      ...inCluster("west", ...shop),
    );
    expect(faults(listenerOf(built, "west"))).toContain("Conflicted=True ProtocolConflict");

    const members = ["east", "west"].map((cluster) => ({ cluster, hostnames: ["*"] }));
    built.graph.setGlobalFleets([{ name: "world", members, ports: [{ port: 80, protocol: "HTTP" }] }]);
    expect(faults(listenerOf(built, "east"))).toContain("Accepted=False PortUnavailable");
    expect(destinations(built, "shop.test")).toEqual(["west/default/shop/80/http1"]);
  });

  it("serves a listener's copies as one, with the certificate of the oldest that has one", () => {
    const secure = web(m.httpsListener({ hostname: "shop.test", secret: "tls" }));
    const built = world(
      OPEN,
      ...inCluster("east", m.createdIn(2021, secure), m.secret("tls")),
      ...inCluster("west", m.createdIn(2020, secure)),
    );
    expect(built.names("secret")).toEqual(["east/default/tls"]);
    built.apply(...inCluster("west", m.secret("tls")));
    expect(built.names("secret")).toEqual(["west/default/tls"]);
    expect(faults(listenerOf(built, "east"))).toEqual([]);
  });
});

describe("a member's allowed names", () => {
  const ALLOWED = { east: ["*.east.test"], west: ["shop.test", "*.west.test"] };

  it("narrow a wide listener, so that it takes no other member's names or routes", () => {
    const built = world(
      ALLOWED,
      ...inCluster("east", m.createdIn(2001, web(m.httpListener())), m.service("shop")),
      ...inCluster(
        "east",
        route({ hostnames: [] }, "everything"),
        route({ hostnames: ["shop.test", "a.east.test"] }),
      ),
      ...inCluster("west", m.gateway("own", { listeners: [m.httpListener()] }), m.service("shop")),
      ...inCluster("west", route({ gateway: "own" })),
    );
    expect(Object.keys(built.table("port-80")).sort()).toEqual([
      "*.east.test",
      "*.west.test",
      "a.east.test",
      "shop.test",
    ]);
    expect(destinations(built, "shop.test")).toEqual(["west/default/shop/80/http1"]);
    expect(faults(listenerOf(built, "west", "own"))).toEqual([]);
    expect(built.advice("HTTPRoute/default/shop", "east")).toEqual([
      "HostnameNotAllowed spec.hostnames: this cluster may not serve shop.test; allow it in the hub file",
    ]);
  });

  it("shut out a listener for another name, which then holds neither name nor port", () => {
    const squatter = web(m.httpsListener({ port: 80, hostname: "shop.test", secret: "tls" }));
    const built = world(
      ALLOWED,
      ...inCluster("east", m.createdIn(2001, squatter), m.secret("tls"), route()),
      ...inCluster("west", ...shop),
    );
    expect(faults(listenerOf(built, "east"))).toContain("Accepted=False HostnameNotAllowed");
    expect(messageOf(built.status("HTTPRoute/default/shop", "east")?.parents?.[0], "Accepted")).toContain(
      "hub file",
    );
    expect(built.names("secret")).toEqual([]);
    expect(destinations(built, "shop.test")).toEqual(["west/default/shop/80/http1"]);
  });

  it("bound its ACME challenges", () => {
    const challenge = m.acmeChallenge("one", { hostname: "shop.test", token: "t" });
    const built = world(
      ALLOWED,
      ...inCluster("east", web(m.httpListener()), challenge),
      ...inCluster("west", ...shop),
    );
    expect(built.table("port-80")["shop.test"]).toEqual(["/ shop"]);
    built.apply(...inCluster("west", challenge));
    expect(built.table("port-80")["shop.test"]).toEqual(["/.well-known/acme-challenge/t 200", "/ shop"]);
  });

  it("leave a name with the narrower of two listeners that both come down to it", () => {
    const listeners = [m.httpListener(), m.httpListener({ name: "narrow", hostname: "*.test" })];
    const onWide = route({ parentRefs: [{ name: "web", sectionName: "http" }] });
    const built = world(
      { east: ["shop.test"] },
      ...inCluster("east", web(...listeners), m.service("shop"), onWide),
    );
    expect(built.table("port-80")).toEqual({ "shop.test": [] });
    expect(built.status("Gateway/default/web")?.listeners?.flatMap(faults)).toEqual([]);
  });
});

describe("one route in two members", () => {
  const withEast = (...objects: object[]) =>
    world(
      OPEN,
      ...inCluster("west", ...shop),
      ...inCluster("east", ...shop),
      ...inCluster("east", ...objects),
    );
  const rules = (rule: object) => route({ rules: [{ backendRefs: [m.backendRef("shop")], ...rule }] });

  it("counts each member's weights alike", () => {
    const backendRefs = [m.backendRef("shop", { weight: 80 }), m.backendRef("canary", { weight: 20 })];
    expect(destinations(withEast(m.service("canary"), rules({ backendRefs })), "shop.test")).toEqual([
      "90% east+west/default/shop/80/http1, 10% east/default/canary/80/http1",
    ]);
  });

  it("is served by the other while one lacks its Service", () => {
    const built = withEast();
    built.apply(m.deletion(m.write(m.service("shop"))));
    expect(destinations(built, "shop.test")).toEqual(["west/default/shop/80/http1"]);
  });

  it.each([
    [
      "filters",
      rules({ filters: [{ type: "RequestHeaderModifier", requestHeaderModifier: { remove: ["a"] } }] }),
      "east/default/shop/80/http1",
    ],
    [
      "a filter that cannot be honoured",
      rules({
        filters: [{ type: "ExtensionRef", extensionRef: { group: "a.test", kind: "Auth", name: "a" } }],
      }),
      "500",
    ],
  ])("is not merged when the senior has %s, and the other is told", (_, senior, outcome) => {
    const built = withEast(senior);
    expect(destinations(built, "shop.test")).toEqual([outcome]);
    expect(built.advice("HTTPRoute/default/shop", "west")).toEqual([
      expect.stringContaining(
        "spec.rules[0]: HTTPRoute default/shop in cluster east takes the same requests",
      ),
    ]);
  });

  it("is not joined by a route of another name", () => {
    const built = world(
      OPEN,
      ...inCluster("east", ...shop),
      ...inCluster("west", web(m.httpListener()), m.service("shop"), route({}, "siphon")),
    );
    expect(destinations(built, "shop.test")).toEqual(["east/default/shop/80/http1"]);
  });
});
