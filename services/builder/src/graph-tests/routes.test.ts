import { describe, expect, it } from "vitest";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const services = ["a", "b", "c"].map((name) => m.service(name));
const onGateway = (listeners: object[], ...objects: object[]) =>
  new Built(m.gateway("web", { listeners }), ...services, ...objects);
const onPort80 = (...objects: object[]) => onGateway([m.httpListener()], ...objects);
const route = (name: string, fields: object) => m.httpRoute(name, { gateway: "web", ...fields });
const rule = (backend: string, match: object, fields: object = {}) => ({
  matches: [match],
  backendRefs: [m.backendRef(backend)],
  ...fields,
});
const path = (type: string, value: string) => ({ path: { type, value } });
const parentOf = (built: Built, name = "default/shop") => built.status(`HTTPRoute/${name}`)?.parents?.[0];
const attached = (built: Built) =>
  built.status("Gateway/default/web")?.listeners?.map(({ attachedRoutes }) => attachedRoutes);

describe("attachment", () => {
  const listeners = [
    m.httpListener({ hostname: "*.test" }),
    m.httpListener({ name: "other", port: 81, hostname: "*.test" }),
  ];

  it.each([
    [{ parentRefs: [{ name: "web" }, { name: "web", port: 80 }] }, [1, 1], []],
    [{ parentRefs: [{ name: "web", sectionName: "other" }] }, [0, 1], []],
    [
      { parentRefs: [{ name: "web", sectionName: "other", port: 80 }] },
      [0, 0],
      ["Accepted=False NoMatchingParent"],
    ],
    [{ hostnames: ["test", "a.latest"] }, [0, 0], ["Accepted=False NoMatchingListenerHostname"]],
  ])("of %j", (fields, counts, expected) => {
    const built = onGateway(listeners, route("shop", fields));
    expect(attached(built)).toEqual(counts);
    expect(faults(parentOf(built))).toEqual(expected);
  });

  it("follows a namespace's labels", () => {
    const namespaces = { from: "Selector", selector: { matchLabels: { tier: "gold" } } };
    const built = onGateway(
      [m.httpListener({ allowedRoutes: { namespaces } })],
      route("team/shop", { gateway: "default/web" }),
    );
    expect(faults(parentOf(built, "team/shop"))).toEqual(["Accepted=False NotAllowedByListeners"]);
    built.apply(m.namespace("team", { tier: "gold" }));
    expect(built.table("port-80")).toEqual({ "*": ["/ 500"] });
  });

  it("to a Gateway does not reach its ListenerSets", () => {
    const team = m.listenerSet("team", {
      gateway: "web",
      listeners: [m.httpListener({ hostname: "a.test" })],
    });
    expect(onPort80(team, route("shop", { backend: "a" })).table("port-80")).toEqual({
      "*": ["/ a"],
      "a.test": [],
    });
  });
});

describe("host names", () => {
  it("get their own routes, then those of wider names on the same listener only", () => {
    const built = onGateway(
      [m.httpListener(), m.httpListener({ name: "shops", hostname: "*.shop.test" })],
      route("any", {
        parentRefs: [{ name: "web", sectionName: "http" }],
        hostnames: ["*.test", "x.shop.test"],
        backend: "a",
        path: "/long",
      }),
      route("blog", { hostnames: ["blog.test"], backend: "b" }),
      route("shops", { hostnames: ["*.shop.test", "y.shop.test"], backend: "c" }),
    );
    expect(built.table("port-80")).toEqual({
      "*": [],
      "*.test": ["/long a"],
      "blog.test": ["/ b", "/long a"],
      "*.shop.test": ["/ c"],
      "y.shop.test": ["/ c"],
    });
  });
});

describe("precedence", () => {
  it("goes by path, method, headers and query", () => {
    const one = [{ name: "x", value: "1" }];
    const rules = [
      rule("a", path("PathPrefix", "/")),
      rule("c", { queryParams: one }),
      rule("b", { headers: one }),
      rule("a", { method: "GET" }),
      rule("a", path("PathPrefix", "/long/")),
      rule("a", path("RegularExpression", "/r.")),
      rule("a", path("Exact", "/e")),
    ];
    const built = onPort80(route("shop", { rules }));
    expect(built.table("port-80")["*"]).toEqual(["/e a", "/r. a", "/long a", "/ a", "/ b", "/ c", "/ a"]);
  });

  it("then by age, name and rule order", () => {
    const built = onPort80(
      m.createdIn(2021, route("b", { backend: "b" })),
      m.createdIn(2021, route("a", { backend: "a" })),
      m.createdIn(2020, route("z", { rules: [rule("c", {}), rule("missing", {})] })),
    );
    expect(built.table("port-80")["*"]).toEqual(["/ c", "/ 500", "/ a", "/ b"]);
  });
});

describe("a rule that cannot be honoured", () => {
  const admin = path("PathPrefix", "/admin");
  const edit = (requestHeaderModifier: object) => ({ type: "RequestHeaderModifier", requestHeaderModifier });
  const redirect = (requestRedirect: object) => ({ type: "RequestRedirect", requestRedirect });
  const rewrite = (urlRewrite: object) => ({ type: "URLRewrite", urlRewrite });
  const fullPath = (replaceFullPath: string) => ({ type: "ReplaceFullPath", replaceFullPath });
  const mirror = (fields: object) => ({
    type: "RequestMirror",
    requestMirror: { backendRef: m.backendRef("c"), ...fields },
  });
  const cors = (cors: object) => ({ type: "CORS", cors });

  it.each([
    ["filters[0].type", { filters: [{ type: "ExtensionRef", extensionRef: { name: "auth" } }] }],
    ["filters[0]", { filters: [{ type: "RequestHeaderModifier" }] }],
    ["filters[0]", { filters: [{ ...edit({}), externalAuth: {} }] }],
    ["filters[1]", { filters: [edit({}), edit({})] }],
    [
      "filters[0].requestHeaderModifier.set[0].name",
      { filters: [edit({ set: [{ name: "Host", value: "a" }] })] },
    ],
    [
      "filters[0].requestHeaderModifier.add[0].value",
      { filters: [edit({ add: [{ name: "x", value: "a\r\nb" }] })] },
    ],
    [
      "filters[0].requestHeaderModifier.add[0].value",
      { filters: [edit({ add: [{ name: "x", value: "\ud800" }] })] },
    ],
    ["filters[0].requestHeaderModifier.remove[0]", { filters: [edit({ remove: [":path"] })] }],
    ["filters[0].requestRedirect", { filters: [redirect({})] }],
    [
      "filters[0].requestRedirect.path",
      {
        backendRefs: [],
        filters: [redirect({ path: { type: "ReplaceFullPath", replaceFullPath: "/a\n" } })],
      },
    ],
    ["filters", { backendRefs: [], filters: [redirect({}), rewrite({})] }],
    ["filters", { backendRefs: [], filters: [redirect({}), mirror({})] }],
    ["filters", { backendRefs: [], filters: [redirect({}), cors({})] }],
    ["filters[0].urlRewrite.path", { filters: [rewrite({ path: fullPath("/a?b") })] }],
    ["filters[0].urlRewrite.path", { filters: [rewrite({ path: fullPath("/\\1") })] }],
    ["filters[0].urlRewrite.path", { filters: [rewrite({ path: fullPath("a") })] }],
    [
      "filters[0].urlRewrite.path",
      {
        matches: [path("Exact", "/admin")],
        filters: [rewrite({ path: { type: "ReplacePrefixMatch", replacePrefixMatch: "/" } })],
      },
    ],
    ["filters[0].requestMirror", { filters: [mirror({ percent: 1, fraction: { numerator: 1 } })] }],
    ["filters[0].requestMirror.percent", { filters: [mirror({ percent: 101 })] }],
    [
      "filters[0].requestMirror.fraction",
      { filters: [mirror({ fraction: { numerator: 0, denominator: 0 } })] },
    ],
    ["filters[0].cors.allowOrigins[0]", { filters: [cors({ allowOrigins: ["https://a.test/"] })] }],
    ["filters[0].cors.allowOrigins[0]", { filters: [cors({ allowOrigins: ["https://a*.test"] })] }],
    ["filters[0].cors.allowOrigins[0]", { filters: [cors({ allowOrigins: ["https://a.test:65536"] })] }],
    ["filters[0].cors.allowHeaders[1]", { filters: [cors({ allowHeaders: ["a", "b\r\nc"] })] }],
    ["filters[0].cors.maxAge", { filters: [cors({ maxAge: 0 })] }],
    [
      "backendRefs[0].filters[0].type",
      { backendRefs: [m.backendRef("a", { filters: [{ type: "ExtensionRef" }] })] },
    ],
    [
      "backendRefs[0].filters",
      { filters: [rewrite({})], backendRefs: [m.backendRef("a", { filters: [redirect({})] })] },
    ],
    ["retry.attempts", { retry: { attempts: 0 } }],
    ["retry.codes[1]", { retry: { codes: [500, 200] } }],
    ["sessionPersistence", { sessionPersistence: {} }],
    ["matches[0].path.value", { matches: [path("RegularExpression", "/admin((?!open).*)")] }],
    [
      "matches[0].headers[0].value",
      { matches: [{ ...admin, headers: [{ type: "RegularExpression", name: "x", value: "(" }] }] },
    ],
  ])("answers 500 alone, and names %s", (field, fields) => {
    const built = onPort80(route("shop", { rules: [rule("a", admin, fields), rule("b", {})] }));
    expect(built.table("port-80")["*"]).toEqual(["/admin 500", "/ b"]);
    expect(built.names("cluster")).toEqual(["east/default/b/80/http1"]);
    expect(faults(parentOf(built))).toEqual(["PartiallyInvalid=True UnsupportedValue"]);
    expect(messageOf(parentOf(built), "PartiallyInvalid")).toContain(`spec.rules[0].${field}: `);
  });

  it("leaves a route with no other rule unaccepted and uncounted, but still closed", () => {
    const built = onPort80(route("shop", { rules: [rule("a", admin, { sessionPersistence: {} })] }));
    expect(built.table("port-80")["*"]).toEqual(["/admin 500"]);
    expect(faults(parentOf(built))).toEqual(["Accepted=False UnsupportedValue"]);
    expect(attached(built)).toEqual([0]);
  });

  it("is closed too when its whole route is refused", () => {
    const built = onPort80(
      route("shop", { hostnames: ["a.test"], rules: [rule("a", admin, { filtres: [] })] }),
    );
    expect(built.table("port-80")["a.test"]).toEqual(["/admin 500"]);
    expect(messageOf(parentOf(built), "Accepted")).toContain("spec.rules[0].filtres");
  });
});

describe("backends", () => {
  const to = (...backendRefs: object[]) => route("shop", { rules: [{ backendRefs }] });

  it.each([
    ["BackendNotFound", m.backendRef("missing")],
    ["BackendNotFound", m.backendRef("a", { port: 81 })],
    ["BackendNotFound", { name: "a" }],
    ["InvalidKind", m.backendRef("a", { kind: "Bucket" })],
    ["InvalidKind", m.backendRef("external")],
    ["UnsupportedProtocol", m.backendRef("tls")],
    ["RefNotPermitted", m.backendRef("other/a")],
  ])("give 500 and %s for %j", (reason, reference) => {
    const built = onPort80(
      m.service("external", { type: "ExternalName" }),
      m.service("tls", { ports: [{ port: 80, appProtocol: "https" }] }),
      m.service("other/a"),
      to(reference),
    );
    expect(built.table("port-80")["*"]).toEqual(["/ 500"]);
    expect(faults(parentOf(built))).toEqual([`ResolvedRefs=False ${reason}`]);
  });

  it("are not harmed by a missing one of weight zero", () => {
    const built = onPort80(to(m.backendRef("a"), m.backendRef("missing", { weight: 0 })));
    expect(built.table("port-80")["*"]).toEqual(["/ a"]);
    expect(faults(parentOf(built))).toEqual(["ResolvedRefs=False BackendNotFound"]);
  });

  it.each([
    ["BackendNotFound", "missing"],
    ["RefNotPermitted", "other/a"],
  ])("of a mirror are dropped with %s, and its rule is served", (reason, name) => {
    const filters = [{ type: "RequestMirror", requestMirror: { backendRef: m.backendRef(name) } }];
    const built = onPort80(m.service("other/a"), route("shop", { rules: [rule("a", {}, { filters })] }));
    expect(built.table("port-80")["*"]).toEqual(["/ a"]);
    expect(built.names("cluster")).toEqual(["east/default/a/80/http1"]);
    expect(faults(parentOf(built))).toEqual([`ResolvedRefs=False ${reason}`]);
    expect(messageOf(parentOf(built), "ResolvedRefs")).toContain("filters[0].requestMirror.backendRef: ");
  });

  it("keep their cluster when another rule starts to retry them", () => {
    const built = onPort80(to(m.backendRef("a")));
    const changes = built.apply(route("eager", { rules: [rule("a", {}, { retry: {} })] }));
    expect(changedResources(changes)).toEqual([
      "cluster/east/default/a/80/http1/retried",
      "endpoints/east/default/a/80/http1/retried",
      "routes/port-80",
    ]);
  });

  const slice = (name: string, port: number, endpoints: Record<string, object>) => ({
    ...m.endpointSlice("a", { port, addresses: [] }, name),
    endpoints: Object.entries(endpoints).map(([address, conditions]) => ({
      addresses: [address],
      conditions,
    })),
  });
  const endpointsOf = (built: Built) =>
    (built.message("endpoints", "east/default/a/80/http1").endpoints ?? [])
      .flatMap(({ lb_endpoints = [] }) =>
        lb_endpoints.map(({ endpoint }) => endpoint?.address?.socket_address),
      )
      .map((socket) => `${socket?.address}:${socket?.port_value}`);

  it("get the union of their slices, each endpoint with its own slice's port", () => {
    const built = onPort80(
      to(m.backendRef("a")),
      slice("one", 8080, { "10.0.0.1": {}, "10.0.0.2": {}, "10.0.0.9": { ready: false } }),
      slice("two", 9090, { "10.0.0.2": {}, "10.0.0.3": {} }),
      slice("three", 8080, { "10.0.0.1": {} }),
    );
    expect(endpointsOf(built)).toEqual(["10.0.0.1:8080", "10.0.0.2:8080", "10.0.0.2:9090", "10.0.0.3:9090"]);
  });

  it("use terminating endpoints only while none is ready, and otherwise have an empty assignment", () => {
    const built = onPort80(to(m.backendRef("a")));
    expect(endpointsOf(built)).toEqual([]);
    const leaving = (serving: boolean) => ({ ready: false, serving, terminating: true });
    built.apply(slice("one", 80, { "10.0.0.1": leaving(true), "10.0.0.2": leaving(false) }));
    expect(endpointsOf(built)).toEqual(["10.0.0.1:80"]);
    built.apply(slice("two", 80, { "10.0.0.3": {} }));
    expect(endpointsOf(built)).toEqual(["10.0.0.3:80"]);
  });

  it("report a slice of DNS names", () => {
    const built = onPort80(to(m.backendRef("a")), {
      ...slice("names", 80, { "a.test": {} }),
      addressType: "FQDN",
    });
    expect(endpointsOf(built)).toEqual([]);
    expect(messageOf(parentOf(built), "ResolvedRefs")).toContain("EndpointSlice names of Service default/a");
  });
});
