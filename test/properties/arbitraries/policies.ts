import fc from "fast-check";
import { htpasswd, keySet, signer } from "../../e2e/credentials.ts";
import { manifests as m } from "../../kit/index.ts";
import {
  duration,
  maybe,
  number,
  oddText,
  oneOf,
  rarely,
  regex,
  some,
  sometimesSpoilt,
  text,
  usually,
} from "./values.ts";

const { boolean, record } = fc;

const ranges = some(
  usually(
    oneOf(
      "10.0.0.0/8",
      "10.1.2.3/8",
      "10.1.0.0/16",
      "10.1.0.1",
      "0.0.0.0/0",
      "::/0",
      "::1",
      "0::1/128",
      "2001:DB8::1/33",
      "::ffff:10.0.0.1/104",
    ),
    fc.oneof(
      oddText,
      oneOf("10.0.0.0/33", "010.0.0.1", "10.0.0.0/08", "fe80::1%eth0", "::/129", "10.0.0.0/", "::10.0.0.1"),
    ),
    40,
  ),
  1,
  4,
);
const size = text("1", "1Ki", "8Mi", "1Gi", "999999Gi", "999999999999999");
const count = number(1, 7, 1_000_000_000);

const substitution = record({
  pattern: usually(oneOf("^/(a)(.*)", "(?i)(b)|(?P<n>c)"), regex, 3),
  replacement: usually(usually(oneOf("/$1", "/$2$$$1"), oneOf("", "%20"), 3), oddText, 8),
});

const limit = fc
  .tuple(
    record({ requests: count, per: oneOf("Second", "Minute", "Hour"), burst: maybe(count) }),
    fc.oneof(
      record({ by: oneOf("ClientAddress", "Total") }),
      record({ by: oneOf("Header"), header: text("X-Key", "host", "%") }),
    ),
  )
  .map(([rate, by]) => ({ ...rate, ...by }));

const hashInput = fc.oneof(
  record({ type: oneOf("Header", "Cookie", "QueryParameter"), name: text("X-Key", "host", "%") }),
  record({ type: oneOf("ClientAddress", "Path", "PathAndQuery") }),
);

/** What any target can take. */
const EVERYWHERE = {
  connectTimeout: rarely(duration, 8),
  loadBalancing: rarely(
    fc.oneof(
      record({ algorithm: oneOf("LeastRequest", "RoundRobin", "Random") }),
      record({ algorithm: oneOf("Hash"), hashBy: some(hashInput, 1, 3) }),
    ),
  ),
  healthCheck: rarely(
    record({
      protocol: oneOf("HTTP", "GRPC", "TCP"),
      path: maybe(text("/", "/%a?b")),
      statusCodes: maybe(some(number(100, 200, 599), 1, 2)),
      interval: maybe(duration),
    }),
  ),
  outlierDetection: rarely(record({ ejectFor: maybe(duration), maxEjectedPercent: number(0, 50, 100) })),
  circuitBreaker: rarely(record({ maxRequests: maybe(count), maxRetries: maybe(count) })),
  overridable: maybe(boolean()),
  sourceAccess: maybe(fc.oneof(record({ allow: ranges, deny: maybe(ranges) }), record({ deny: ranges }))),
};

const header = text("X-User", "authorization", "a_b-c", "%");
const secretRef = record({ name: usually(oneOf("credentials"), oneOf("missing"), 8) });
const backendRef = record({ name: oneOf("echo"), port: oneOf(80) });
const server = fc.oneof(
  record({ url: text("http://auth/a?b=%", "http://[::1]:8080", "http://auth/{a}#b"), backendRef }),
  record({ url: text("https://localhost:1/keys", "https://LOCALHOST:1") }),
);

const provider = record({
  issuer: text("https://issuer.test", "%"),
  audiences: maybe(some(text("shop"), 1, 2)),
  keys: fc.oneof(record({ secretRef }), server),
  from: maybe(
    some(fc.oneof(record({ header }), record({ cookie: header }), record({ queryParameter: header })), 1, 3),
  ),
  claimHeaders: some(record({ claim: text("sub", "a.b", "."), header }), 0, 2),
  forwardToken: boolean(),
});

const externalAuth = fc
  .tuple(
    fc.oneof(server, record({ protocol: oneOf("GRPC"), backendRef })),
    record({
      requestHeaders: maybe(some(header, 0, 2)),
      responseHeaders: some(header, 0, 2),
      signIn: maybe(record({ url: text("https://{host}/in?a=%"), returnParameter: header })),
      timeout: maybe(duration),
    }),
  )
  .map(([where, how]) => ({ ...where, ...how }));

const CREDENTIALS = m.secret("credentials", {
  auth: htpasswd({ ada: "lovelace" }),
  jwks: keySet(signer("ES256")),
});

const FOR_REQUESTS = {
  ...EVERYWHERE,
  requestIdleTimeout: rarely(duration),
  backendIdleTimeout: rarely(duration),
  retry: rarely(
    record({
      failures: some(oneOf("ConnectFailure", "Reset"), 0, 2),
      statusCodes: some(number(400, 503), 0, 2),
      nonIdempotent: boolean(),
      perTryTimeout: maybe(duration),
      backoff: maybe(duration),
    }),
  ),
  stickySessions: rarely(
    record({ cookie: text("id", "%"), maxAge: maybe(duration), sameSite: maybe(oneOf("Lax", "None")) }),
  ),
  basicAuth: rarely(record({ secretRef, realm: maybe(text("Staff", "%")), userHeader: maybe(header) })),
  jwt: rarely(record({ providers: some(provider, 1, 2) })),
  externalAuth: rarely(externalAuth),
  disable: rarely(some(oneOf("sourceAccess", "hsts", "retry"), 1, 2), 8),
  rateLimit: rarely(
    record({ limits: some(limit, 1, 3), status: maybe(oneOf(429, 503)), exempt: maybe(ranges) }),
    2,
  ),
  hsts: rarely(record({ maxAge: maybe(duration), preload: boolean() })),
  forwardedHeaders: rarely(
    record({
      forwardedFor: oneOf("Append", "Replace"),
      set: some(oneOf("X-Real-IP", "X-Forwarded-Host", "X-Scheme", "X-Original-Forwarded-For"), 0, 4),
      trustIncoming: boolean(),
    }),
    2,
  ),
};

const FOR_HTTP = {
  ...FOR_REQUESTS,
  maxBodySize: rarely(size, 2),
  compression: rarely(
    record({
      algorithms: maybe(some(oneOf("Brotli", "Gzip", "Zstd"), 1, 3)),
      minSize: maybe(usually(oneOf("0", "1Ki"), size)),
      contentTypes: maybe(some(text("text/html", "a/b"), 1, 2)),
    }),
  ),
};

const FOR_RULES = {
  ...FOR_HTTP,
  backendProtocol: rarely(oneOf("HTTP1", "HTTP2")),
  rewrite: rarely(substitution, 1),
  redirect: rarely(record({ rewrite: maybe(substitution), dropQuery: boolean() }), 2),
  respond: rarely(
    record({
      status: number(200, 204, 304, 421, 599),
      body: maybe(fc.oneof(oddText, oneOf("€".repeat(1024)))),
    }),
    8,
  ),
};

const LOG_PIECES =
  '% %% ( ) ? : :0 :9 a - " REQ RESP PATH START_TIME DURATION %REQ( %START_TIME( )% %n %E %3f %Y %DURATION% %REQ(a?:b):9% %PATH(NQ)% %NOPE%'.split(
    " ",
  );
const logFormat = usually(
  some(oneOf(...LOG_PIECES), 1, 4).map((pieces) => pieces.join("")),
  oddText,
);
const collector = record({
  backendRef: record({ name: usually(oneOf("plain", "verified"), oneOf("missing")), port: number(80) }),
  serviceName: maybe(text("edge", "100%")),
});
const labelled = (value: fc.Arbitrary<string>) =>
  fc.dictionary(text("a", "b", '"%'), value, { maxKeys: 2, noNullPrototype: true });
const accessLog = fc
  .tuple(
    fc.oneof(
      record({ text: maybe(logFormat) }),
      record({ format: oneOf("JSON"), fields: maybe(labelled(logFormat)) }),
    ),
    record({ minStatus: maybe(number(100, 500)), otlp: maybe(collector) }),
  )
  .map(([format, rest]) => ({ ...format, ...rest }));

const FOR_CONNECTIONS = {
  proxyProtocol: maybe(record({ optional: boolean() })),
  trustedProxies: maybe(fc.oneof(record({ hops: number(1, 16) }), record({ ranges }))),
  headersWithUnderscores: maybe(oneOf("Allow", "Drop", "Reject")),
  requestId: maybe(oneOf("Generate", "Preserve")),
  clientIdleTimeout: maybe(duration),
  tlsVersions: maybe(oneOf({ min: "1.0", max: "1.0" }, { min: "1.1" }, { min: "1.3" }, { max: "1.2" })),
  defaultCertificate: maybe(record({ secretRef: record({ name: oneOf("ecdsa", "rsa", "mismatched") }) })),
  accessLogs: maybe(some(accessLog, 1, 3)),
  tracing: maybe(
    record({
      otlp: collector,
      samplePercent: maybe(number(0, 0.00001, 100)),
      attributes: maybe(labelled(text("%", "v"))),
    }),
  ),
};

const FOR_PARENTS = { ...FOR_CONNECTIONS, ...FOR_HTTP };

const FOR_STREAMS = { ...EVERYWHERE };

const policy = (targets: string[], fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.tuple(some(oneOf(...targets), 1, 2), sometimesSpoilt(record(fields)));

const routes = (kind: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${kind}/r${index}`);

/** Few are for a whole Gateway, since a faulty one closes all that the other objects would have shown. */
export const anyPolicies = fc
  .tuple(
    some(
      policy(
        ["Gateway/web", "Gateway/web/l0", "Gateway/web/l1", "Gateway/second", "ListenerSet/set"],
        FOR_PARENTS,
      ),
      0,
      1,
    ),
    some(policy([...routes("HTTPRoute", 6), "HTTPRoute/r0/one", "HTTPRoute/r1/two"], FOR_RULES), 2, 5),
    some(policy(routes("GRPCRoute", 2), FOR_REQUESTS), 0, 1),
    some(policy([...routes("TCPRoute", 1), ...routes("TLSRoute", 2)], FOR_STREAMS), 0, 2),
  )
  .map((groups) => [
    CREDENTIALS,
    ...groups.flat().map(([targets, spec], index) => m.trafficPolicy(`p${index}`, targets, spec)),
  ]);
