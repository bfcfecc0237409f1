import fc from "fast-check";
import { manifests as m } from "../../kit/index.ts";
import {
  duration,
  hostname,
  maybe,
  number,
  oneOf,
  path,
  preciseHostname,
  rarely,
  regex,
  some,
  sometimesSpoilt,
  text,
  usually,
} from "./values.ts";

const { constant, record } = fc;

const backendObject = {
  name: usually(oneOf("plain", "h2c", "secure", "verified"), oneOf("missing", "external")),
  namespace: rarely(constant("other"), 15),
  port: number(80),
};
const backendRef = { ...backendObject, weight: maybe(number(0, 1, 7, 1_000_000)) };

const headerName = text("x-a", "X-A", "x-b", "content-length", "te", "cookie", "x-envoy-retry-on", "%a%");
const headers = maybe(
  some(record({ name: headerName, value: text("one", "100%", "%START_TIME%", "") }), 0, 3),
);
const edits = record({ set: headers, add: headers, remove: maybe(some(headerName, 0, 2)) });

const replacement = fc.oneof(path, text("", "/"));
const pathModifier = fc.oneof(
  record({ type: constant("ReplaceFullPath"), replaceFullPath: replacement }),
  record({ type: constant("ReplacePrefixMatch"), replacePrefixMatch: replacement }),
);

const filter = (type: string, key: string, settings: fc.Arbitrary<object>) =>
  settings.map((one) => ({ type, [key]: one }));

const sharedFilters = [
  filter("RequestHeaderModifier", "requestHeaderModifier", edits),
  filter("ResponseHeaderModifier", "responseHeaderModifier", edits),
  filter(
    "RequestMirror",
    "requestMirror",
    record({
      backendRef: record(backendObject),
      percent: rarely(number(0, 1, 100)),
      fraction: maybe(record({ numerator: number(0, 1, 2), denominator: maybe(number(3, 2 ** 31 - 1)) })),
    }),
  ),
];

const origin = text(
  "*",
  "https://a.test",
  "http://*.a.test:8080",
  "https://*",
  "HTTP://A:80",
  `http://*.${"a.".repeat(120)}b`,
);
const redirect = filter(
  "RequestRedirect",
  "requestRedirect",
  record({
    scheme: maybe(oneOf("http", "https")),
    hostname: maybe(preciseHostname),
    port: maybe(number(80, 443, 65_535)),
    path: maybe(pathModifier),
    statusCode: maybe(number(301, 302, 303, 307, 308)),
  }),
);
const httpFilter = usually(
  fc.oneof(
    ...sharedFilters,
    filter(
      "URLRewrite",
      "urlRewrite",
      record({ hostname: maybe(preciseHostname), path: maybe(pathModifier) }),
    ),
    filter(
      "CORS",
      "cors",
      record({
        allowOrigins: maybe(some(origin, 0, 3)),
        allowMethods: maybe(some(text("GET", "*"), 0, 2)),
        allowHeaders: maybe(some(headerName, 0, 2)),
        exposeHeaders: maybe(some(text("x-a", "*"), 0, 2)),
        allowCredentials: maybe(fc.boolean()),
        maxAge: maybe(number(1, 86_400)),
      }),
    ),
  ),
  fc.oneof(redirect, filter("ExtensionRef", "extensionRef", constant({ name: "login" }))),
);

const valueMatches = rarely(
  some(
    fc.oneof(
      record({ name: headerName, value: text("one", "100%") }),
      record({ type: constant("RegularExpression"), name: headerName, value: regex }),
    ),
    1,
    2,
  ),
);

const httpMatch = record({
  path: maybe(
    fc.oneof(
      record({ type: oneOf("Exact", "PathPrefix"), value: path }),
      record({ type: constant("RegularExpression"), value: regex }),
    ),
  ),
  method: rarely(oneOf("GET", "CONNECT")),
  headers: valueMatches,
  queryParams: valueMatches,
});

const httpRule = usually(
  record({
    name: rarely(oneOf("one", "two")),
    matches: maybe(some(httpMatch, 0, 2)),
    filters: maybe(some(httpFilter, 1, 2)),
    backendRefs: some(record({ ...backendRef, filters: rarely(some(httpFilter, 1, 1)) }), 0, 3),
    timeouts: rarely(record({ request: maybe(duration), backendRequest: maybe(duration) }), 2),
    retry: rarely(
      record({
        codes: maybe(some(number(400, 503, 599), 0, 3)),
        attempts: maybe(number(1, 3, 2 ** 31)),
        backoff: maybe(duration),
      }),
      2,
    ),
  }),
  record({ matches: some(httpMatch, 0, 2), filters: some(redirect, 1, 1) }),
  4,
);

const grpcMatch = record({
  method: maybe(
    fc.oneof(
      record({ service: maybe(text("shop.Orders", ".a")), method: maybe(text("List")) }),
      record({ type: constant("RegularExpression"), service: maybe(regex), method: maybe(regex) }),
    ),
  ),
  headers: valueMatches,
});

const grpcFilters = rarely(some(usually(fc.oneof(...sharedFilters), httpFilter), 1, 2));
const grpcRule = record({
  matches: maybe(some(grpcMatch, 0, 3)),
  filters: grpcFilters,
  backendRefs: some(record({ ...backendRef, filters: grpcFilters }), 0, 3),
});

const transportRules = usually(constant(1), constant(2)).chain((count) =>
  some(record({ backendRefs: some(record(backendRef), 1, 3) }), count, count),
);

const parentRef = usually(
  record({
    name: usually(constant("web"), constant("second"), 3),
    sectionName: rarely(oneOf("l0", "l1", "l2"), 8),
  }),
  constant({ kind: "ListenerSet", name: "set" }),
  5,
);

function routes(make: typeof m.grpcRoute, most: number, fields: Record<string, fc.Arbitrary<unknown>>) {
  const spec = sometimesSpoilt(record({ parentRefs: some(parentRef, 1, 2), ...fields }));
  // Names settle seniority, so those of different kinds interleave.
  return some(spec, Math.ceil(most / 2), most).map((specs) =>
    specs.map((one, index) => ({ ...make(`r${index}`, {}), spec: one })),
  );
}

const hostnames = usually(some(hostname, 1, 2), constant([]), 6);

export const anyRoutes = fc
  .tuple(
    routes(m.httpRoute, 12, { hostnames, rules: some(httpRule, 1, 6) }),
    routes(m.grpcRoute, 4, {
      hostnames: usually(constant(["grpc.example"]), hostnames, 2),
      rules: some(grpcRule, 1, 4),
    }),
    routes(m.tlsRoute, 3, { hostnames, rules: transportRules }),
    routes(m.tcpRoute, 2, { rules: transportRules }),
    routes(m.udpRoute, 2, { rules: transportRules }),
  )
  .map((kinds) => kinds.flat());

/** Routes of the Gateway `web` that are full of patterns. A bad one closes its rule, and the others are still rendered. */
export const routesOfPatterns = fc
  .tuple(some(regex, 64, 64), some(record({ service: regex, method: regex }), 64, 64))
  .map(([paths, methods]) => {
    const type = "RegularExpression";
    return (index: number) => [
      m.httpRoute(`r${index}`, {
        gateway: "web",
        hostnames: [`http-${index}.test`],
        rules: [{ matches: paths.map((value) => ({ path: { type, value } })) }],
      }),
      m.grpcRoute(`r${index}`, {
        gateway: "web",
        hostnames: [`grpc-${index}.test`],
        rules: [{ matches: methods.map((one) => ({ method: { type, ...one } })) }],
      }),
    ];
  });
