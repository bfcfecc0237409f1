import { explainRequest } from "@chancery/envoy";
import { describe, expect, it } from "vitest";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { destinations, inCluster, world } from "../testing/global-fleet.ts";
import { manyHosts } from "../testing/many-hosts.ts";
import * as m from "../testing/writes.ts";

const OFFICE = { sourceAccess: { allow: ["10.0.0.0/8"] } };
const hsts = (days: number) => ({ hsts: { maxAge: `${days}d` } });
const rule = (name: string) => ({
  name,
  matches: [{ path: { value: `/${name}` } }],
  backendRefs: [m.backendRef("shop")],
});

const OBJECTS = [
  m.gateway("web", { listeners: [m.httpListener({ hostname: "shop.test" }), m.tcpListener()] }),
  m.listenerSet("set", { gateway: "web", listeners: [m.httpListener({ hostname: "blog.test" })] }),
  m.service("shop"),
  m.httpRoute("shop", { gateway: "web", rules: [rule("cart"), rule("admin")] }),
  m.httpRoute("blog", { listenerSet: "set", backend: "shop" }),
  m.tcpRoute("db", { gateway: "web", backend: "shop" }),
];

const under = (...policies: object[]) => new Built(...OBJECTS, ...policies);

/** Each as `<policy> <effects>`. */
function policiesFor(built: Built, url: string): string[] {
  const request = { url: new URL(`http://${url}`), method: "GET", headers: [] };
  const { policies = [] } = explainRequest(request, ({ type, name }) => built.resource(type, name));
  return policies.map(({ origin, effects }) => `${origin.split("/")[3]} ${effects.join(" ")}`);
}

const ancestorsOf = (built: Built, name: string, cluster?: string) =>
  built.status(`TrafficPolicy/default/${name}`, cluster)?.ancestors ?? [];

/** Each as `<ancestor>: <faults>`. */
const standingOf = (built: Built, name: string) =>
  ancestorsOf(built, name).map(
    (one) => `${one.ancestorRef.kind} ${one.ancestorRef.name}: ${faults(one).join(", ")}`,
  );

describe("precedence", () => {
  it("gives each feature to the most specific policy", () => {
    const built = under(
      m.trafficPolicy("gateway", "Gateway/web", { ...hsts(1), maxBodySize: "1Mi", compression: {} }),
      m.trafficPolicy("listener", "Gateway/web/http", { ...hsts(2), maxBodySize: "2Mi" }),
      m.trafficPolicy("set", "ListenerSet/set", hsts(3)),
      m.trafficPolicy("route", "HTTPRoute/shop", hsts(4)),
      m.trafficPolicy("rule", "HTTPRoute/shop/admin", { ...hsts(5), disable: ["compression"] }),
    );
    expect(policiesFor(built, "shop.test/cart")).toEqual([
      "gateway compression",
      "listener maxBodySize",
      "route hsts",
    ]);
    expect(policiesFor(built, "shop.test/admin")).toEqual(["listener maxBodySize", "rule hsts"]);
    // The ListenerSet's listener is also named http, and is not the Gateway's section.
    expect(policiesFor(built, "blog.test/")).toEqual(["gateway maxBodySize compression", "set hsts"]);
    for (const name of ["gateway", "listener", "set", "route", "rule"]) {
      expect(standingOf(built, name)).toEqual(["Gateway web: "]);
    }
  });

  it("gives it to the oldest on one target, and tells those that differ", () => {
    const of = (year: number, name: string, spec: object) =>
      m.createdIn(year, m.trafficPolicy(name, "HTTPRoute/shop", spec));
    const built = under(
      of(2020, "old", hsts(1)),
      of(2021, "alike", hsts(1)),
      of(2021, "beaten", hsts(2)),
      of(2021, "partly", { ...hsts(2), compression: {} }),
    );
    expect(policiesFor(built, "shop.test/cart")).toEqual(["old hsts", "partly compression"]);
    expect(["alike", "beaten", "partly"].flatMap((name) => standingOf(built, name))).toEqual([
      "Gateway web: ",
      "Gateway web: Accepted=False Conflicted, Conflicted=True Conflicted",
      "Gateway web: Conflicted=True Conflicted",
    ]);
    expect(messageOf(ancestorsOf(built, "partly")[0], "Conflicted")).toContain(
      "spec.hsts: the older TrafficPolicy default/old",
    );
  });

  it("adds guards up, on one target too", () => {
    const built = under(
      m.trafficPolicy("gateway", "Gateway/web", OFFICE),
      m.trafficPolicy("one", "HTTPRoute/shop", { sourceAccess: { deny: ["10.0.0.1"] } }),
      m.trafficPolicy("two", "HTTPRoute/shop", { sourceAccess: { deny: ["10.0.0.2"] } }),
    );
    expect(policiesFor(built, "shop.test/cart")).toEqual([
      "gateway sourceAccess",
      "one sourceAccess",
      "two sourceAccess",
    ]);
    expect(standingOf(built, "two")).toEqual(["Gateway web: "]);
  });

  it("lets a route lift a guard only with its consent", () => {
    const lifting = m.trafficPolicy("open", "HTTPRoute/shop/cart", { disable: ["sourceAccess"] });
    const built = under(m.trafficPolicy("gateway", "Gateway/web", OFFICE), lifting);
    expect(policiesFor(built, "shop.test/cart")).toEqual(["gateway sourceAccess"]);
    expect(messageOf(ancestorsOf(built, "open")[0], "Accepted")).toContain(
      "default/gateway does not let it be disabled",
    );

    built.apply(m.trafficPolicy("gateway", "Gateway/web", { ...OFFICE, overridable: true }));
    expect(policiesFor(built, "shop.test/cart")).toEqual([]);
    expect(policiesFor(built, "shop.test/admin")).toEqual(["gateway sourceAccess"]);
    expect(standingOf(built, "open")).toEqual(["Gateway web: "]);
  });

  it.each([
    ["HTTPRoute/shop", true],
    ["HTTPRoute/shop", false],
    ["HTTPRoute/shop/cart", false],
    ["Gateway/web/http", false],
  ])(
    "keeps a guard that is disabled on its own target %s, and says so (overridable: %s)",
    (target, overridable) => {
      const built = under(
        m.trafficPolicy("guard", target, { ...OFFICE, overridable }),
        m.trafficPolicy("open", target, { disable: ["sourceAccess"] }),
      );
      expect(policiesFor(built, "shop.test/cart")).toEqual(["guard sourceAccess"]);
      expect(messageOf(ancestorsOf(built, "open")[0], "Accepted")).toBe(
        "spec.sourceAccess: TrafficPolicy default/guard sets it for the same target; remove it from one of the two",
      );
    },
  );

  it("tells a rule that it cannot disable a feature of connections, and serves it", () => {
    const logging = m.trafficPolicy("logs", "Gateway/web", { accessLogs: [{}] });
    const built = under(
      logging,
      m.trafficPolicy("quiet", "HTTPRoute/shop/cart", { disable: ["accessLogs"] }),
    );
    expect(built.message("listener", "port-80")).toEqual(under(logging).message("listener", "port-80"));
    expect(built.table("port-80")["shop.test"]).toContain("/cart shop");
    expect(messageOf(ancestorsOf(built, "quiet")[0], "Conflicted")).toBe(
      "spec.accessLogs: belongs to connections, so a route cannot disable it; target a Gateway or a listener",
    );
  });

  it("reaches no namesake in another namespace", () => {
    const built = under(m.trafficPolicy("team/intruder", "Gateway/web", OFFICE));
    expect(policiesFor(built, "shop.test/cart")).toEqual([]);
  });

  it("keeps one Gateway's policies from another's hosts in a merged fleet", () => {
    const gateway = (name: string) =>
      m.gateway(name, { listeners: [m.httpListener({ hostname: `${name}.test` })] });
    const route = m.httpRoute("both", { parentRefs: [{ name: "a" }, { name: "b" }], backend: "shop" });
    const objects = [gateway("a"), gateway("b"), m.service("shop"), route];
    const built = world(
      { east: ["*"] },
      ...objects,
      m.trafficPolicy("a", "Gateway/a", OFFICE),
      m.trafficPolicy("route", "HTTPRoute/both", hsts(1)),
    );
    expect(policiesFor(built, "a.test/")).toEqual(["a sourceAccess", "route hsts"]);
    expect(policiesFor(built, "b.test/")).toEqual(["route hsts"]);
    expect(standingOf(built, "route")).toEqual(["Gateway a: ", "Gateway b: "]);
  });
});

describe("a policy that cannot be honoured", () => {
  const rewrite = (pattern: string, replacement: string) => ({ rewrite: { pattern, replacement } });

  it.each([
    [{ sourceAccess: { allow: ["10.0.0.0/33"] } }, "spec.sourceAccess.allow[0]: write an IP address"],
    [{ sourceAcess: OFFICE.sourceAccess }, "spec.sourceAcess: is not a known field"],
    [{ ...hsts(1), disable: ["hsts"] }, "spec.disable[0]: is also set"],
    [rewrite("(?=a)", "/"), "spec.rewrite.pattern"],
    [rewrite("(a)", "/$2"), "spec.rewrite.replacement: names $2"],
    [rewrite("(a)", "/$uri"), "spec.rewrite.replacement: has a stray dollar sign"],
    [rewrite("(a)", "/?a=$1"), "spec.rewrite.replacement: write part of a URL-encoded path"],
    [{ tlsVersions: { min: "1.3" } }, "spec.tlsVersions: is not for HTTPRoutes; target a Gateway"],
  ])("closes its target and no other: %j", (spec, message) => {
    const built = under(m.trafficPolicy("bad", "HTTPRoute/shop/admin", spec));
    expect(built.table("port-80")).toEqual({
      "blog.test": ["/ shop"],
      "shop.test": ["/admin 500", "/cart shop"],
    });
    expect(standingOf(built, "bad")[0]).toContain("Gateway web: Accepted=False Invalid");
    expect(messageOf(ancestorsOf(built, "bad")[0], "Accepted")).toContain(message);
  });

  it("closes all of a Gateway, its ListenerSets and streams too, whatever the routes' own policies say", () => {
    const built = under(
      m.trafficPolicy("bad", "Gateway/web", { sourceAccess: {}, overridable: true }),
      m.trafficPolicy("open", "HTTPRoute/blog", { disable: ["sourceAccess"] }),
    );
    expect(built.table("port-80")).toEqual({
      "blog.test": ["/ 500"],
      "shop.test": ["/admin 500", "/cart 500"],
    });
    expect(built.names("cluster")).toEqual([]);
  });

  it("closes a TCP listener that it would guard by a password, but passes over it as part of a Gateway", () => {
    const password = { basicAuth: { secretRef: { name: "users" } } };
    const isOpen = (built: Built) => built.names("cluster").some((name) => name.endsWith("/tcp"));
    const built = under(m.trafficPolicy("p", "Gateway/web/tcp", password));
    expect(isOpen(built)).toBe(false);
    expect(messageOf(ancestorsOf(built, "p")[0], "Accepted")).toContain("cannot guard listener tcp");
    expect(isOpen(under(m.trafficPolicy("p", "Gateway/web", { maxBodySize: "1Mi" })))).toBe(true);
  });

  it("names each target that is not found, and holds for the others", () => {
    const targets = ["HTTPRoute/shop/cart", "HTTPRoute/gone", "HTTPRoute/shop/none", "Gateway/web/none"];
    const built = under(m.trafficPolicy("p", targets, OFFICE));
    expect(policiesFor(built, "shop.test/cart")).toEqual(["p sourceAccess"]);
    expect(ancestorsOf(built, "p").map((one) => messageOf(one, "Accepted"))).toEqual([
      "spec.targetRefs[1]: HTTPRoute default/gone does not exist; create it, or correct the name",
      "spec.targetRefs[2]: HTTPRoute default/shop has no rule named none; name the rule, or correct sectionName",
      "spec.targetRefs[3]: Gateway default/web has no listener none; correct sectionName",
      "",
    ]);
    expect(standingOf(built, "p")[0]).toBe("HTTPRoute gone: Accepted=False TargetNotFound");
  });
});

describe("an ACME solver's rule", () => {
  const value = "/.well-known/acme-challenge/token";
  const rewriting = [
    { type: "URLRewrite", urlRewrite: { path: { type: "ReplaceFullPath", replaceFullPath: "/admin" } } },
  ];
  const policiesOf = (type: string, fields: object = {}, ...policies: object[]) => {
    const rules = [{ matches: [{ path: { type, value } }], backendRefs: [m.backendRef("shop")], ...fields }];
    const built = under(
      m.httpRoute("solver", { gateway: "web", rules }),
      m.trafficPolicy("p", "Gateway/web", OFFICE),
      ...policies,
    );
    return policiesFor(built, `shop.test${value}`);
  };

  it("inherits nothing, unless it could lead elsewhere", () => {
    expect(policiesOf("Exact")).toEqual([]);
    expect(policiesOf("PathPrefix")).toEqual(["p sourceAccess"]);
    expect(policiesOf("Exact", { filters: rewriting })).toEqual(["p sourceAccess"]);
    expect(policiesOf("Exact", { backendRefs: [m.backendRef("shop", { filters: rewriting })] })).toEqual([
      "p sourceAccess",
    ]);
    const own = m.trafficPolicy("own", "HTTPRoute/solver", {
      rewrite: { pattern: "^.*$", replacement: "/admin" },
    });
    expect(policiesOf("Exact", {}, own)).toContain("p sourceAccess");
  });
});

describe("who the client is, under a Gateway's access list", () => {
  const set = m.listenerSet("team/set", {
    gateway: "default/web",
    listeners: [m.httpListener({ port: 81 })],
  });
  const listenerUnder = (...policies: object[]) => under(set, ...policies).message("listener", "port-81");

  it.each([{ trustedProxies: { hops: 1 } }, { proxyProtocol: {} }, { disable: ["trustedProxies"] }])(
    "is not for another namespace to say with %j, unless the list is overridable",
    (wish) => {
      const guard = (rest = {}) =>
        m.trafficPolicy("guard", "Gateway/web", { ...OFFICE, trustedProxies: { hops: 2 }, ...rest });
      const tenant = m.trafficPolicy("team/tenant", "ListenerSet/set", wish);
      expect(listenerUnder(guard(), tenant)).toEqual(listenerUnder(guard()));
      expect(listenerUnder(guard({ overridable: true }), tenant)).not.toEqual(listenerUnder(guard()));
      const [standing] = under(set, guard(), tenant).status("TrafficPolicy/team/tenant")?.ancestors ?? [];
      expect(messageOf(standing, "Conflicted")).toContain("sourceAccess of TrafficPolicy default/guard");
    },
  );
});

it.each(["::ffff:192.0.2.1", "0:0:0:0:0:FFFF:c000:200/120"])(
  "a list that could never match %s closes",
  (range) => {
    const built = under(m.trafficPolicy("p", "HTTPRoute/shop", { sourceAccess: { deny: [range] } }));
    expect(policiesFor(built, "shop.test/cart")).toEqual(["p closed"]);
    expect(messageOf(ancestorsOf(built, "p")[0], "Accepted")).toContain("without ::ffff:");
  },
);

describe("in a global fleet", () => {
  const copy = (cluster: string, year: number, ...policies: object[]) =>
    inCluster(
      cluster,
      m.gateway("web", { listeners: [m.httpListener(), m.tcpListener()] }),
      m.service("shop"),
      m.createdIn(year, m.httpRoute("shop", { gateway: "web", hostnames: ["shop.test"], backend: "shop" })),
      m.createdIn(year, m.tcpRoute("db", { gateway: "web", backend: "shop" })),
      m.httpRoute(cluster, { gateway: "web", hostnames: [`${cluster}.test`], backend: "shop" }),
      ...policies,
    );
  const OPEN = { east: ["*"], west: ["*"] };
  const guard = m.trafficPolicy("office", "Gateway/web", OFFICE);
  const streams = (built: Built) => built.names("cluster").filter((name) => name.endsWith("/tcp"));

  it("copies of a route are pooled only while their policies agree", () => {
    const built = world(OPEN, ...copy("east", 2020, guard), ...copy("west", 2021, guard));
    expect(destinations(built, "shop.test")).toEqual(["east+west/default/shop/80/http1"]);
    expect(streams(built)).toEqual(["east+west/default/shop/80/tcp"]);

    // East's older rule is now open, and must not lead to the backends that west guards.
    built.apply(m.deletion(m.write(guard, "east")));
    expect(destinations(built, "shop.test")).toEqual(["east/default/shop/80/http1"]);
    expect(streams(built)).toEqual(["east/default/shop/80/tcp"]);
  });

  it("copies of a rule that differ only in how they reach backends each keep their share", () => {
    const patient = m.trafficPolicy("patient", "HTTPRoute/shop", { connectTimeout: "9s" });
    const built = world(OPEN, ...copy("east", 2020), ...copy("west", 2021, patient));
    expect(destinations(built, "shop.test")).toEqual([
      expect.stringMatching(
        /^50% east\/default\/shop\/80\/http1, 50% west\/default\/shop\/80\/http1\/with\//,
      ),
    ]);
  });

  it("a cluster's policy governs only its own routes", () => {
    const broken = m.trafficPolicy("broken", "Gateway/web", { sourceAccess: {} });
    const built = world(OPEN, ...copy("east", 2020, broken), ...copy("west", 2021, guard));
    expect(policiesFor(built, "east.test/")).toEqual(["broken closed"]);
    expect(policiesFor(built, "west.test/")).toEqual(["office sourceAccess"]);
  });
});

describe("a policy's edit", () => {
  it.each(["HTTPRoute/host-3", "ListenerSet/set-3", "ListenerSet/set-3/host-3"])(
    "on %s changes one route table, with as much work at 200 hosts as at 10",
    (target) => {
      const [small, large] = [10, 200].map((hosts) =>
        new Built(...manyHosts(hosts, 1), m.trafficPolicy("all", "Gateway/web", hsts(1))).apply(
          m.trafficPolicy("one", target, { ...OFFICE, maxBodySize: "1Mi" }),
        ),
      );
      expect(changedResources(large)).toEqual(["routes/port-443/host-3.test"]);
      expect(large.evaluations).toBe(small.evaluations);
    },
  );

  it("leaves nothing behind", () => {
    const [built, policy] = [
      under(),
      m.write(m.trafficPolicy("p", "Gateway/web", { ...OFFICE, ...hsts(1) })),
    ];
    built.apply(policy);
    expect(built.resource("routes", "port-80").origins).toContain("east/TrafficPolicy/default/p");
    built.apply(m.deletion(policy));
    expect(built.resource("routes", "port-80")).toEqual(under().resource("routes", "port-80"));
  });
});
