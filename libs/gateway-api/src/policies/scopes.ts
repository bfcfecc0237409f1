// What each feature acts on, and so where it may be set.
import { FEATURES, type Feature, type RouteKind } from "@chancery/model";

interface Reach {
  /** A `port` is shared by all its listeners. Of a `guard`, every policy's holds, and not only the nearest's. */
  readonly scope: "port" | "connection" | "guard" | "request" | "backend";
  /** The routes that take it. The others ignore it when it is set above them. */
  readonly routes: readonly RouteKind[];
  /** It means nothing for a whole Gateway or listener. */
  readonly routesOnly?: true;
}

const HTTP = ["HTTPRoute", "GRPCRoute"] as const;
const TCP = [...HTTP, "TLSRoute", "TCPRoute"] as const;

const REACH = {
  proxyProtocol: { scope: "port", routes: [] },

  defaultCertificate: { scope: "connection", routes: [] },
  trustedProxies: { scope: "connection", routes: [] },
  headersWithUnderscores: { scope: "connection", routes: [] },
  requestId: { scope: "connection", routes: [] },
  clientIdleTimeout: { scope: "connection", routes: [] },
  tlsVersions: { scope: "connection", routes: [] },
  accessLogs: { scope: "connection", routes: [] },
  tracing: { scope: "connection", routes: [] },

  sourceAccess: { scope: "guard", routes: [...TCP, "UDPRoute"] },
  basicAuth: { scope: "guard", routes: HTTP },
  jwt: { scope: "guard", routes: HTTP },
  externalAuth: { scope: "guard", routes: HTTP },

  rateLimit: { scope: "request", routes: HTTP },
  // A gRPC stream is one body, however small its messages.
  maxBodySize: { scope: "request", routes: ["HTTPRoute"] },
  rewrite: { scope: "request", routes: ["HTTPRoute"], routesOnly: true },
  redirect: { scope: "request", routes: ["HTTPRoute"], routesOnly: true },
  respond: { scope: "request", routes: ["HTTPRoute"], routesOnly: true },
  forwardedHeaders: { scope: "request", routes: HTTP },
  hsts: { scope: "request", routes: HTTP },
  compression: { scope: "request", routes: ["HTTPRoute"] },
  requestIdleTimeout: { scope: "request", routes: HTTP },
  retry: { scope: "request", routes: HTTP },
  stickySessions: { scope: "request", routes: HTTP },

  backendProtocol: { scope: "backend", routes: ["HTTPRoute"], routesOnly: true },
  loadBalancing: { scope: "backend", routes: TCP },
  connectTimeout: { scope: "backend", routes: TCP },
  backendIdleTimeout: { scope: "backend", routes: HTTP },
  healthCheck: { scope: "backend", routes: TCP },
  outlierDetection: { scope: "backend", routes: TCP },
  circuitBreaker: { scope: "backend", routes: TCP },
} as const satisfies Record<Feature, Reach>;

export type FeatureOf<Scope extends Reach["scope"]> = {
  [F in Feature]: (typeof REACH)[F]["scope"] extends Scope ? F : never;
}[Feature];

export const reachOf = (feature: Feature): Reach => REACH[feature];

const featuresOf = <Scope extends Reach["scope"]>(...scopes: Scope[]) =>
  FEATURES.filter((feature): feature is FeatureOf<Scope> =>
    scopes.some((one) => one === REACH[feature].scope),
  );

export const PORT_FEATURES = featuresOf("port");
export const CONNECTION_FEATURES = featuresOf("port", "connection");
export const RULE_FEATURES = featuresOf("guard", "request");
export const BACKEND_FEATURES = featuresOf("backend");
export const ROUTE_FEATURES = featuresOf("guard", "request", "backend");

export const isGuard = (feature: Feature): boolean => REACH[feature].scope === "guard";
