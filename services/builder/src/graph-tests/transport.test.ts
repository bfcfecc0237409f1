import { describe, expect, it } from "vitest";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const GATEWAY = "Gateway/default/web";
const web = (...listeners: object[]) => m.gateway("web", { listeners });
const set = (name: string, ...listeners: object[]) => m.listenerSet(name, { gateway: "web", listeners });
const tlsRoute = (backend: string, ...hostnames: string[]) =>
  m.tlsRoute(backend, { gateway: "web", backend, hostnames });
const split = (weights: Record<string, number>) => ({
  gateway: "web",
  rules: [{ backendRefs: Object.entries(weights).map(([name, weight]) => m.backendRef(name, { weight })) }],
});
const services = ["a", "b"].map((name) => m.service(name));
const listenerFaults = (built: Built, key = GATEWAY) => built.status(key)?.listeners?.map(faults);
const conflicted = (reason: string) => [
  `Accepted=False ${reason}`,
  `Programmed=False ${reason}`,
  `Conflicted=True ${reason}`,
];

describe("sharing a port", () => {
  it("serves HTTPS and both modes of TLS by server name", () => {
    const built = new Built(
      web(
        m.httpsListener({ hostname: "*.test", secret: "s" }),
        m.tlsListener({ name: "through", hostname: "a.test" }),
        m.tlsListener({ name: "ended", hostname: "b.test", secret: "s" }),
      ),
      m.secret("s"),
      tlsRoute("a", "a.test"),
      tlsRoute("b", "b.test"),
      ...services,
    );
    expect(built.chains("port-443")).toEqual({ "*.test": "http", "a.test": "a", "b.test": "b" });
    expect(built.names("cluster")).toEqual(["east/default/a/80/passthrough", "east/default/b/80/tcp"]);
    expect(built.names("routes")).toEqual(["port-443/*.test"]);
    expect(built.table("port-443/*.test")).toMatchObject({ "a.test": ["/ 421"], "b.test": ["/ 421"] });
    expect(listenerFaults(built)).toEqual([[], [], []]);
  });

  it("gives a name to the older of an HTTPS and a TLS listener, and to neither within one object", () => {
    const https = m.httpsListener({ secret: "s" });
    const built = new Built(web(https), set("late", m.tlsListener()), m.secret("s"));
    expect(built.chains("port-443")).toEqual({ "*": "http" });
    expect(listenerFaults(built, "ListenerSet/default/late")).toEqual([conflicted("HostnameConflict")]);

    built.apply(web(https, m.tlsListener()));
    expect(built.names("listener")).toEqual([]);
    expect(listenerFaults(built)).toEqual([conflicted("HostnameConflict"), conflicted("HostnameConflict")]);
  });

  it("lets UDP share a number with TCP, and nothing else", () => {
    const built = new Built(
      web(m.tcpListener(), m.udpListener()),
      set("late", m.httpListener({ port: 53 }), m.udpListener()),
    );
    expect(built.names("listener")).toEqual(["port-53", "udp-port-53"]);
    expect(listenerFaults(built)).toEqual([[], []]);
    expect(listenerFaults(built, "ListenerSet/default/late")).toEqual([
      conflicted("ProtocolConflict"),
      conflicted("ProtocolConflict"),
    ]);
  });

  it("refuses both of an object's clashing protocols, unless an older object has chosen one", () => {
    const clashing = [m.tcpListener({ port: 80 }), m.httpListener({ hostname: "a.test" })];
    const built = new Built(web(m.udpListener()), set("both", ...clashing));
    const [key, lost] = ["ListenerSet/default/both", conflicted("ProtocolConflict")];
    expect(listenerFaults(built, key)).toEqual([lost, lost]);
    built.apply(web(m.httpListener()));
    expect(listenerFaults(built, key)).toEqual([lost, []]);
  });

  it("keeps the name of a listener that is not served from a wider one that passes TLS through", () => {
    const built = new Built(
      web(m.tlsListener(), m.httpsListener({ hostname: "late.test", secret: "late" })),
      tlsRoute("a"),
      ...services,
    );
    expect(built.chains("port-443")).toEqual({ "*": "a", "late.test": "refused" });
    built.apply(m.secret("late"));
    expect(built.chains("port-443")).toEqual({ "*": "a", "late.test": "http" });
  });
});

describe("a listener's settings", () => {
  it.each([
    ["hostname", m.tcpListener({ hostname: "a.test" })],
    ["tls", m.udpListener({ tls: { mode: "Passthrough" } })],
    ["tls", m.tlsListener({ tls: undefined })],
    ["tls.certificateRefs", m.tlsListener({ tls: { mode: "Terminate" } })],
  ])("are refused, naming %s", (field, listener) => {
    const built = new Built(web(listener));
    expect(built.names("listener")).toEqual([]);
    expect(messageOf(built.status(GATEWAY)?.listeners?.[0], "Accepted")).toContain(
      `spec.listeners[0].${field}:`,
    );
  });

  it("take only the kinds of route that its protocol can carry", () => {
    const allowedRoutes = { kinds: [{ kind: "TCPRoute" }, { kind: "TLSRoute" }] };
    const built = new Built(
      web(m.tlsListener({ allowedRoutes })),
      m.tcpRoute("a", split({ a: 1 })),
      tlsRoute("a"),
      ...services,
    );
    expect(built.status(GATEWAY)?.listeners).toMatchObject([
      { supportedKinds: [{ kind: "TLSRoute" }], attachedRoutes: 1 },
    ]);
    expect(listenerFaults(built)).toEqual([["ResolvedRefs=False InvalidRouteKinds"]]);
    expect(faults(built.status("TCPRoute/default/a")?.parents?.[0])).toEqual([
      "Accepted=False NotAllowedByListeners",
    ]);
  });

  it("do not let a TCP listener answer an ACME challenge", () => {
    const built = new Built(
      web(m.tcpListener({ port: 80 })),
      m.acmeChallenge("c", { hostname: "a.test", token: "t" }),
    );
    expect(faults(built.status("AcmeChallenge/default/c"))).toEqual(["Accepted=False NoMatchingListener"]);
  });
});

it("does not accept a Gateway with an address of an unknown type, and keeps its listeners served", () => {
  const withAddress = (type: string) =>
    m.gateway("web", { listeners: [m.tcpListener()], addresses: [{ type, value: "a" }] });
  const built = new Built(withAddress("NamedAddress"));
  expect(faults(built.status(GATEWAY))).toEqual(["Accepted=False UnsupportedAddress"]);
  expect(built.names("listener")).toEqual(["port-53"]);
  built.apply(withAddress("Hostname"));
  expect(faults(built.status(GATEWAY))).toEqual([]);
});

describe("TLSRoute and TCPRoute", () => {
  it("count for a name only on the listener that owns it", () => {
    const built = new Built(
      web(m.tlsListener({ hostname: "*.test" })),
      set("team", m.tlsListener({ hostname: "*.team.test" })),
      tlsRoute("a", "a.test", "x.team.test", "elsewhere.example"),
      ...services,
    );
    expect(built.chains("port-443")).toEqual({
      "*.test": "refused",
      "a.test": "a",
      "*.team.test": "refused",
    });
  });

  it("give a listener to the oldest, even while its backend is missing, and tell the other", () => {
    const route = (name: string, year: number) => m.createdIn(year, m.tcpRoute(name, split({ [name]: 1 })));
    const built = new Built(web(m.tcpListener()), route("b", 2020), route("a", 2021), m.service("a"));
    expect(built.chains("port-53")).toEqual({ "*": "refused" });
    expect(built.status(GATEWAY)?.listeners).toMatchObject([{ attachedRoutes: 2 }]);
    expect(built.advice("TCPRoute/default/a")).toEqual([
      expect.stringMatching(/^Overruled .*TCPRoute default\/b/),
    ]);

    built.apply(m.deletion(m.write(route("b", 2020))));
    expect(built.chains("port-53")).toEqual({ "*": "a" });
  });

  it("refuse the share of a missing backend", () => {
    const built = new Built(
      web(m.tcpListener()),
      m.tcpRoute("r", split({ a: 3, b: 0, gone: 1 })),
      ...services,
    );
    expect(built.chains("port-53")).toEqual({ "*": "a:3 refused:1" });
    expect(faults(built.status("TCPRoute/default/r")?.parents?.[0])).toEqual([
      "ResolvedRefs=False BackendNotFound",
    ]);
  });

  it("keep their names when they cannot be honoured, so that no wider route gets them", () => {
    const { rules } = split({ b: 1 });
    const twoRules = m.tlsRoute("b", { gateway: "web", hostnames: ["b.test"], rules: [...rules, ...rules] });
    const misspelt = m.tlsRoute("c", { gateway: "web", hostnames: ["c.test"], rules: [{ backendRef: [] }] });
    const built = new Built(web(m.tlsListener()), tlsRoute("a"), twoRules, misspelt, ...services);
    expect(built.chains("port-443")).toEqual({ "*": "a", "b.test": "refused", "c.test": "refused" });
    for (const name of ["b", "c"])
      expect(faults(built.status(`TLSRoute/default/${name}`)?.parents?.[0])).toEqual([
        "Accepted=False UnsupportedValue",
      ]);
  });
});

describe("UDPRoute", () => {
  const udpService = (name: string, ...addresses: string[]) => [
    m.service(name, { ports: [{ name: "http", port: 80, protocol: "UDP" }] }),
    m.endpointSlice(name, { addresses, port: 53, protocol: "UDP" }),
  ];
  const percentages = (built: Built) =>
    built
      .message("endpoints", "udp-port-53")
      .endpoints?.flatMap(({ lb_endpoints = [] }) => lb_endpoints)
      .map(({ endpoint, load_balancing_weight }) => [
        endpoint?.address?.socket_address?.address,
        (load_balancing_weight?.value ?? 0) / 10_000,
      ]);

  it("weighs backends and not endpoints, and changes no listener or cluster", () => {
    const built = new Built(
      web(m.udpListener()),
      ...udpService("a", "10.0.0.1", "10.0.0.2"),
      ...udpService("b", "10.0.0.2"),
    );
    const changes = built.apply(m.udpRoute("r", split({ a: 6, b: 3, gone: 1 })));
    expect(changedResources(changes)).toEqual(["endpoints/udp-port-53"]);
    expect(percentages(built)).toEqual([
      ["10.0.0.1", 30],
      ["10.0.0.2", 60],
      ["127.0.0.1", 10],
    ]);
  });
});

describe("in a global fleet", () => {
  it("pools the backends of a route's copies", () => {
    const objects = [web(m.tlsListener({ hostname: "a.test" })), tlsRoute("a"), m.service("a")];
    const built = world(
      { east: ["*"], west: ["a.test"] },
      ...inCluster("east", ...objects),
      ...inCluster("west", ...objects),
    );
    expect(built.names("cluster")).toEqual(["east+west/default/a/80/passthrough"]);
  });

  it("passes through only the names that a member is allowed", () => {
    const built = world(
      { west: ["a.test"] },
      ...inCluster("west", web(m.tlsListener()), tlsRoute("a"), m.service("a")),
    );
    expect(built.chains("port-443")).toEqual({ "a.test": "a" });
  });

  it("gives a member of few names a whole port only if the hub file opens it", () => {
    const built = world({ west: ["a.test"] }, ...inCluster("west", web(m.tcpListener())));
    expect(built.names("listener")).toEqual([]);
    expect(faults(built.status(GATEWAY, "west")?.listeners?.[0])).toContain("Accepted=False PortUnavailable");

    const members = [{ cluster: "west", hostnames: ["a.test"] }];
    built.graph.setGlobalFleets([{ name: "world", members, ports: [{ port: 53, protocol: "TCP" }] }]);
    expect(built.names("listener")).toEqual(["port-53"]);
  });
});

it("a refused TLSRoute keeps every one of its many names from a wider route", () => {
  const hostnames = Array.from({ length: 40 }, (_, index) => `host-${index}.test`);
  const refused = m.tlsRoute("refused", { gateway: "web", hostnames, rules: [{ backendRef: [] }] });
  const built = new Built(web(m.tlsListener()), ...services, tlsRoute("a"), refused);
  expect(built.chains("port-443")).toMatchObject({ "*": "a", "host-39.test": "refused" });
});
