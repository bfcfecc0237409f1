// The Gateway and routes of route-filters.test.ts.
import { type Manifest, manifests as m } from "../kit/index.ts";

export const edit = (side: "Request" | "Response", edits: object) => ({
  type: `${side}HeaderModifier`,
  [`${side.toLowerCase()}HeaderModifier`]: edits,
});

export const mirror = (backend: string, fields: object = {}) => ({
  type: "RequestMirror",
  requestMirror: { backendRef: m.backendRef(backend), ...fields },
});

const rewrite = (urlRewrite: object) => ({ type: "URLRewrite", urlRewrite });
const toPrefix = (replacePrefixMatch: string) =>
  rewrite({ path: { type: "ReplacePrefixMatch", replacePrefixMatch } });
const toPath = (replaceFullPath: string) => rewrite({ path: { type: "ReplaceFullPath", replaceFullPath } });
const redirect = {
  type: "RequestRedirect",
  requestRedirect: { hostname: "new.test", scheme: "https", statusCode: 308 },
};
const cors = (cors: object) => ({ type: "CORS", cors });
const set = (name: string, value: string) => ({ set: [{ name, value }] });

const rule = (value: string, fields: object) => ({
  matches: [{ path: { value } }],
  backendRefs: [m.backendRef("a")],
  ...fields,
});
const filtered = (value: string, ...filters: object[]) => rule(value, { filters });
const scripted = (value: string, fields: object) =>
  rule(value, { backendRefs: [m.backendRef("scripted")], ...fields });
const backend = (name: string, ...filters: object[]) => m.backendRef(name, { filters });

const RULES_BY_HOST = {
  rewrite: [
    filtered("/plain", toPrefix("/xyz")),
    filtered("/slashes/", toPrefix("/xyz/")),
    filtered("/empty", toPrefix("")),
    filtered("/a+b", toPrefix("/")),
    filtered("/full", toPath("/$1%20%25")),
    filtered("/root", toPath("")),
    filtered("/host", rewrite({ hostname: "inner.test" })),
    filtered("/", toPrefix("/base")),
  ],
  mirror: [
    filtered(
      "/all",
      mirror("b"),
      mirror("missing"),
      mirror("scripted"),
      edit("Request", set("x-edit", "made")),
    ),
    filtered("/some", mirror("b", { percent: 50 }), mirror("c", { percent: 0 })),
    filtered("/third", mirror("b", { fraction: { numerator: 1, denominator: 3 } })),
    rule("/share", {
      backendRefs: [backend("a"), backend("c", mirror("b", { fraction: { numerator: 1, denominator: 3 } }))],
    }),
  ],
  cors: [
    scripted("/listed", {
      filters: [
        cors({
          allowOrigins: ["https://APP.test:443", "https://*.wild.test", "http://*:8080"],
          allowMethods: ["GET", "PUT"],
          allowHeaders: ["x-one", "x-two"],
          exposeHeaders: ["x-three"],
          maxAge: 60,
        }),
      ],
    }),
    filtered(
      "/any",
      cors({
        allowOrigins: ["*"],
        allowMethods: ["*"],
        allowHeaders: ["*"],
        exposeHeaders: ["*"],
        allowCredentials: true,
      }),
    ),
    filtered("/nobody", cors({})),
    rule("/nowhere", { backendRefs: [], filters: [cors({ allowOrigins: ["*"] })] }),
    filtered("/"),
  ],
  shares: [
    rule("/own", {
      filters: [
        edit("Request", {
          set: [
            { name: "x-who", value: "rule" },
            { name: "x-rule", value: "kept" },
          ],
        }),
      ],
      backendRefs: [
        backend("a", edit("Request", set("x-who", "first")), edit("Response", set("x-from", "first"))),
        backend("a", edit("Request", { remove: ["x-who"] }), toPrefix("/second")),
        backend("b"),
        backend("c", redirect),
        backend("missing", toPath("/never")),
      ],
    }),
    rule("/lone", {
      filters: [rewrite({ hostname: "inner.test" })],
      backendRefs: [backend("b", toPath("/alone"))],
    }),
    rule("/", { backendRefs: [backend("c")] }),
  ],
  retry: [
    scripted("/codes", { retry: { codes: [500, 429], attempts: 2, backoff: "1ms" } }),
    scripted("/slow", { retry: { backoff: "0s" }, timeouts: { backendRequest: "1s" } }),
    scripted("/whole", { retry: { attempts: 1000 }, timeouts: { request: "1s" } }),
    scripted("/once", { timeouts: { backendRequest: "1s" } }),
    rule("/dead", { backendRefs: [m.backendRef("half-dead")], retry: { attempts: 3 } }),
  ],
  alone: [
    rule("/", {}),
    rule("/", { matches: [{ path: { type: "RegularExpression", value: "/vast/([a-z]{30}[0-9]){33}" } }] }),
    rule("/canary", {
      backendRefs: [m.backendRef("b", { weight: 90 }), m.backendRef("missing", { weight: 10 })],
    }),
    rule("/idle", {
      backendRefs: [m.backendRef("b", { weight: 100 }), m.backendRef("missing", { weight: 0 })],
    }),
    rule("/", {
      matches: [{ path: { type: "RegularExpression", value: "^/orders/[0-9a-z-]{36}/copy$" } }],
      backendRefs: [m.backendRef("b")],
    }),
    rule("/", { matches: [{ path: { type: "RegularExpression", value: "/api/((?!internal).*)" } }] }),
    filtered("/admin", {
      type: "ExtensionRef",
      extensionRef: { group: "example.com", kind: "Login", name: "staff" },
    }),
  ],
};

export const filterRoutes = (): Manifest[] =>
  Object.entries(RULES_BY_HOST).map(([name, rules]) =>
    m.httpRoute(name, { gateway: "web", hostnames: [`${name}.test`], rules }),
  );
