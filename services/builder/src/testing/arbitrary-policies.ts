import fc from "fast-check";
import * as m from "./writes.ts";

const target = fc
  .tuple(
    fc.constantFrom("Gateway", "Gateway", "ListenerSet", "HTTPRoute", "HTTPRoute", "TCPRoute", "TLSRoute"),
    fc.constantFrom("a", "a", "b", "a/http", "a/tcp"),
  )
  .map((parts) => parts.join("/"));

const features = fc.constantFrom<object>(
  { sourceAccess: { allow: ["10.0.0.0/8"] } },
  { sourceAccess: { deny: ["10.1.0.0/16"] }, overridable: true },
  { disable: ["sourceAccess", "hsts"] },
  { hsts: {}, maxBodySize: "1Mi" },
  { hsts: { maxAge: "1d" } },
  { rateLimit: { limits: [{ requests: 1, per: "Second" }] } },
  { rewrite: { pattern: "^/a", replacement: "/b" } },
  { rewrite: { pattern: "(", replacement: "" } },
  { connectTimeout: "1s" },
  { proxyProtocol: {}, clientIdleTimeout: "1m" },
);

export const arbitraryTrafficPolicy = fc
  .tuple(
    fc.constantFrom("a", "b", "other/a"),
    fc.array(target, { minLength: 1, maxLength: 2 }),
    features,
    fc.constantFrom(2020, 2021),
  )
  .map(([name, targets, spec, year]) => m.createdIn(year, m.trafficPolicy(name, targets, spec)));
