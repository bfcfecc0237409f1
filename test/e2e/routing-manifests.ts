// The Gateway and routes of routing.test.ts, a host name for each topic.
import { type Manifest, manifests as m } from "../kit/index.ts";

const prefix = (value: string) => ({ path: { value } });
const regex = (value: string) => ({ path: { type: "RegularExpression", value } });

const rule = (match: object, backend: string, fields: object = {}) => ({
  matches: [match],
  backendRefs: [m.backendRef(backend)],
  ...fields,
});

const redirect = (from: string, requestRedirect: object) => ({
  matches: [prefix(from)],
  filters: [{ type: "RequestRedirect", requestRedirect }],
});

const replacePrefix = (from: string, replacePrefixMatch: string) =>
  redirect(from, { path: { type: "ReplacePrefixMatch", replacePrefixMatch } });

const route = (name: string, sectionName: string, hostnames: string[], rules: object[]) =>
  m.httpRoute(name, { parentRefs: [{ name: "web", sectionName }], hostnames, rules });

const HEADER_FILTERS = [
  {
    type: "RequestHeaderModifier",
    requestHeaderModifier: {
      set: [{ name: "X-Set", value: "100% %REQ(x-remove)% %PER_REQUEST_STATE(x)%" }],
      add: [{ name: "X-Add", value: "second" }],
      remove: ["X-Remove"],
    },
  },
  {
    type: "ResponseHeaderModifier",
    responseHeaderModifier: { set: [{ name: "Server", value: "shop" }], remove: ["Content-Type"] },
  },
];

export function routingManifests({ http, https }: { http: number; https: number }): Manifest[] {
  const certificateRefs = ["rsa", "missing", "ecdsa"].map((name) => ({ name }));
  const listeners = [
    m.httpListener({ port: http }),
    m.httpListener({ name: "isolated", port: http, hostname: "isolated.wild.test" }),
    { name: "shop", port: https, protocol: "HTTPS", hostname: "shop.tls.test", tls: { certificateRefs } },
    m.httpsListener({ name: "wild", port: https, hostname: "*.tls.test", secret: "ecdsa" }),
    m.httpsListener({
      name: "uncertified",
      port: https,
      hostname: "uncertified.tls.test",
      secret: "missing",
    }),
    m.httpsListener({ name: "rest", port: https, secret: "ecdsa" }),
  ];
  const split = ["a", "b", "missing"].map((name) => m.backendRef(name, { weight: 5 }));

  return [
    m.gatewayClass(),
    m.gateway("web", { listeners }),
    route("shop", "shop", [], [rule({}, "a")]),
    route("wild-tls", "wild", [], [rule({}, "b")]),
    route("one", "http", ["one.wild.test"], [rule(prefix("/own"), "a")]),
    route("wild", "http", ["*.wild.test"], [rule({}, "b"), rule(prefix("/own/longer"), "c")]),
    route(
      "match",
      "http",
      ["match.test"],
      [
        rule({}, "a"),
        rule({ queryParams: [{ type: "RegularExpression", name: "tier", value: "[0-9]+" }] }, "c"),
        rule({ headers: [{ name: "X-Tier", value: "gold" }] }, "b"),
        rule({ method: "DELETE" }, "c"),
        rule(prefix("/v1/"), "b"),
        rule({ path: { type: "Exact", value: "/v1/exact" } }, "c"),
        rule(regex("^/orders/[0-9a-z-]{36}/copy$"), "c"),
      ],
    ),
    route(
      "broken",
      "http",
      ["broken.test"],
      [
        rule({}, "a"),
        rule(prefix("/admin"), "a", { filters: [{ type: "ExtensionRef", extensionRef: { name: "login" } }] }),
        rule(regex("/api/((?!internal).*)"), "a"),
        rule(prefix("/missing"), "missing"),
        rule(prefix("/empty"), "empty"),
        { matches: [prefix("/nowhere")] },
        { matches: [prefix("/split")], backendRefs: [...split, m.backendRef("c", { weight: 0 })] },
      ],
    ),
    route(
      "glob",
      "http",
      ["glob.test"],
      [rule({ method: "GET" }, "a"), rule(prefix("/a"), "b"), rule(regex("*.php"), "c")],
    ),
    route("public", "http", ["*.refused.test"], [rule({}, "a")]),
    route("quoted-port", "http", ["port.refused.test"], [{ backendRefs: [{ name: "b", port: "80" }] }]),
    route("method", "http", ["*.refused.test"], [rule({ ...prefix("/method"), method: "post" }, "b")]),
    route("type", "http", ["*.refused.test"], [rule({ path: { type: "Prefix", value: "/type" } }, "b")]),
    route("misspelt", "shop", [], [{ matches: [prefix("/admin")], backendRef: [m.backendRef("b")] }]),
    route(
      "filters",
      "http",
      ["filters.test"],
      [
        rule(prefix("/headers"), "a", { filters: HEADER_FILTERS }),
        rule(prefix("/brief"), "a", { timeouts: { request: "2s" } }),
        rule(prefix("/h2c"), "h2c"),
        redirect("/secure", { scheme: "https", statusCode: 301 }),
        redirect("/away", {
          scheme: "https",
          hostname: "new.test",
          port: 8443,
          path: { type: "ReplaceFullPath", replaceFullPath: "/here" },
        }),
        replacePrefix("/old/", "/new/"),
        replacePrefix("/a+b", ""),
        replacePrefix("/", "/base"),
      ],
    ),
  ];
}
