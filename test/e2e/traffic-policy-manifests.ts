import { type Manifest, manifests as m } from "../kit/index.ts";

export const PAGE = "<p>Lorem ipsum</p>\n".repeat(500);

interface Rule {
  readonly backend?: string;
  readonly filters?: object[];
  /** A policy of its own. */
  readonly policy?: object;
}

/** A route for `NAME.test` under a policy of that name. Each further rule is for the path `/KEY`. */
export function routeUnder(name: string, policy?: object, rules: Record<string, Rule> = {}): Manifest[] {
  const specs = Object.entries({ root: {}, ...rules }).map(
    ([key, { backend = "echo", filters = [] }]: [string, Rule]) => ({
      name: key,
      matches: [{ path: { value: key === "root" ? "/" : `/${key}` } }],
      filters,
      backendRefs: filters.some((filter) => "requestRedirect" in filter) ? [] : [m.backendRef(backend)],
    }),
  );
  return [
    m.httpRoute(name, { gateway: "web", listenerSet: "secure", hostnames: [`${name}.test`], rules: specs }),
    ...(policy ? [m.trafficPolicy(name, `HTTPRoute/${name}`, policy)] : []),
    ...Object.entries(rules).flatMap(([key, { policy }]) =>
      policy ? m.trafficPolicy(`${name}-${key}`, `HTTPRoute/${name}/${key}`, policy) : [],
    ),
  ];
}

const redirecting = {
  filters: [{ type: "RequestRedirect", requestRedirect: { scheme: "https", hostname: "new.test" } }],
};
const rewriting = (urlRewrite: object) => ({ filters: [{ type: "URLRewrite", urlRewrite }] });
const hourly = (requests: number, rest = {}) => ({ requests, per: "Hour", ...rest });

const EVERY_FORWARDED_HEADER = [
  "X-Real-IP",
  "X-Forwarded-Host",
  "X-Forwarded-Port",
  "X-Forwarded-Scheme",
  "X-Scheme",
  "X-Original-Forwarded-For",
  "X-Original-Forwarded-Host",
];

export const policyManifests = (securePort: number): Manifest[] => [
  m.listenerSet("secure", {
    gateway: "web",
    listeners: [m.httpsListener({ secret: "tls", port: securePort })],
  }),
  ...routeUnder(
    "access",
    { sourceAccess: { allow: ["127.0.0.16/28", "2001:db8::/32"], deny: ["127.0.0.18"] } },
    { admin: { policy: { sourceAccess: { allow: ["127.0.0.19", "127.0.0.2"] } } }, moved: redirecting },
  ),
  ...routeUnder(
    "by-address",
    { rateLimit: { limits: [hourly(1, { burst: 3 })], exempt: ["127.0.0.9"] } },
    { other: {} },
  ),
  ...routeUnder("by-header", {
    rateLimit: { limits: [hourly(1, { by: "Header", header: "X-Key" })], status: 503 },
  }),
  ...routeUnder("two-limits", { rateLimit: { limits: [hourly(3, { by: "Total" }), hourly(2)] } }),
  ...routeUnder("refilled", { rateLimit: { limits: [{ requests: 30, per: "Minute", burst: 1 }] } }),
  ...routeUnder("small", { maxBodySize: "1Ki" }, { large: { policy: { maxBodySize: "8Mi" } } }),
  ...routeUnder(
    "rewrite",
    { rewrite: { pattern: "(?i)^/(?:api|own)(/|$)(.*)", replacement: "/$2" } },
    {
      swap: { policy: { rewrite: { pattern: "^/swap/(\\w+)/(\\w+)$", replacement: "/$2/$$/$1" } } },
      own: rewriting({ path: { type: "ReplaceFullPath", replaceFullPath: "/the-rules-own" } }),
    },
  ),
  ...routeUnder(
    "redirect",
    { redirect: { rewrite: { pattern: "^(.+)/$", replacement: "$1" } } },
    { root: redirecting, bare: { ...redirecting, policy: { redirect: { dropQuery: true } } } },
  ),
  ...routeUnder("respond", { respond: { status: 503, body: "Back at 100% soon" } }),
  ...routeUnder(
    "hsts",
    { hsts: { includeSubdomains: true } },
    { denied: { policy: { sourceAccess: { deny: ["0.0.0.0/0"] } } } },
  ),
  ...routeUnder(
    "compressed",
    { compression: { algorithms: ["Brotli", "Gzip", "Zstd"] } },
    { root: { backend: "pages" } },
  ),
  ...routeUnder(
    "forwarded",
    { forwardedHeaders: { forwardedFor: "Replace", set: EVERY_FORWARDED_HEADER } },
    {
      root: rewriting({ hostname: "inner.test" }),
      trusting: {
        filters: [
          {
            type: "RequestHeaderModifier",
            requestHeaderModifier: { set: [{ name: "X-Forwarded-Port", value: "443" }] },
          },
        ],
        policy: { forwardedHeaders: { set: EVERY_FORWARDED_HEADER, trustIncoming: true } },
      },
    },
  ),
];
