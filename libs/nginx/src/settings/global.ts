// What the controller's ConfigMap decides for every host.

import { FORWARDED_HEADERS } from "@chancery/model";
import type { Options } from "./options.ts";
import { duration, type Policy, policyFault } from "./policy.ts";
import { statusFrom } from "./redirects.ts";
import { boolean, integer, list, ranges } from "./values.ts";

const CHALLENGES = ["/.well-known/acme-challenge"];
const TLS_VERSIONS = { TLSv1: "1.0", "TLSv1.1": "1.1", "TLSv1.2": "1.2", "TLSv1.3": "1.3" } as const;

export interface GlobalSettings {
  /** For every Gateway. */
  readonly connections: Policy;
  /** For every Gateway that ends TLS. */
  readonly tls: Policy;
  /** For every route that reaches a backend. */
  readonly requests: Policy;
  /** A load balancer may end TLS, and say so in `X-Forwarded-Proto`. */
  readonly believesForwardedProto: boolean;
  readonly redirectStatus: number;
  /** Rules whose own path starts with one of these skip authentication, or the redirect to HTTPS. */
  readonly withoutAuth: readonly string[];
  readonly withoutHttps: readonly string[];
}

function readTrustedProxies(config: Options, believesHeaders: boolean, proxyProtocol: boolean): Policy {
  const takesAddress = (config.get("enable-real-ip", boolean) ?? false) || believesHeaders;
  const written = config.text("proxy-real-ip-cidr");
  const header = config.text("forwarded-for-header") ?? "X-Forwarded-For";
  const trusted = written === undefined ? undefined : ranges(written);
  if (written && !trusted)
    config.close("proxy-real-ip-cidr", "Write addresses or ranges, with commas between");
  if (proxyProtocol) {
    config.approximate(
      "proxy-real-ip-cidr",
      "Any peer's PROXY header is believed; let only the load balancer reach the proxies",
    );
    config.approximate(
      "use-forwarded-headers",
      "The PROXY header alone names the client, and X-Forwarded-Proto is not believed",
    );
  }
  if (!takesAddress || proxyProtocol) return {};

  if (header.toLowerCase() !== "x-forwarded-for")
    config.block(
      "forwarded-for-header",
      "The client is read from X-Forwarded-For; check that the proxy in front sets it",
    );
  if (trusted && !trusted.some((range) => range.endsWith("/0")))
    return { trustedProxies: { ranges: trusted } };
  config.approximate(
    believesHeaders ? "use-forwarded-headers" : "enable-real-ip",
    "nginx believed every hop, so a client could claim any address. The output believes one; raise trustedProxies.hops if more stand in front",
  );
  return { trustedProxies: { hops: 1 } };
}

function readTls(config: Options): Policy {
  const hsts = {
    maxAge: duration(config.get("hsts-max-age", integer) ?? 31_536_000),
    includeSubdomains: config.get("hsts-include-subdomains", boolean) ?? true,
    ...(config.get("hsts-preload", boolean) && { preload: true }),
  };
  const versions = config.get("ssl-protocols", (text) => {
    const named = Object.entries(TLS_VERSIONS).filter(([name]) => text.split(/\s+/).includes(name));
    const [min, max] = [named[0]?.[1], named.at(-1)?.[1]];
    return min && max && { min, max };
  });
  return {
    ...((config.get("hsts", boolean) ?? true) && { hsts }),
    ...(versions && { tlsVersions: versions }),
  };
}

function readCompression(config: Options): Policy {
  const algorithms = [
    ...(config.get("enable-brotli", boolean) ? (["Brotli"] as const) : []),
    ...(config.get("use-gzip", boolean) ? (["Gzip"] as const) : []),
  ];
  if (algorithms.length === 0) return {};
  const minSize = String(config.get("gzip-min-length", integer) ?? 256);
  const contentTypes = config.get("gzip-types", (text) => [...new Set(["text/html", ...text.split(/\s+/)])]);
  const compression = { algorithms, minSize, ...(contentTypes && { contentTypes }) };
  if (!policyFault({ compression })) return { compression };
  config.approximate("gzip-types", "The common types of text are compressed");
  return { compression: { algorithms, minSize } };
}

export function readGlobalSettings(config: Options): GlobalSettings {
  const proxyProtocol = config.get("use-proxy-protocol", boolean) ?? false;
  const believesHeaders = config.get("use-forwarded-headers", boolean) ?? false;
  const appends = config.get("compute-full-forwarded-for", boolean) && believesHeaders;
  return {
    connections: {
      ...(proxyProtocol && { proxyProtocol: {} }),
      ...readTrustedProxies(config, believesHeaders, proxyProtocol),
      headersWithUnderscores: config.get("enable-underscores-in-headers", boolean) ? "Allow" : "Drop",
      requestId: "Preserve",
      clientIdleTimeout: duration(config.get("keep-alive", integer) || 75),
    },
    tls: readTls(config),
    requests: {
      forwardedHeaders: {
        forwardedFor: appends ? "Append" : "Replace",
        set: [...FORWARDED_HEADERS],
        ...(believesHeaders && { trustIncoming: true }),
      },
      ...readCompression(config),
    },
    believesForwardedProto: believesHeaders && !proxyProtocol,
    redirectStatus: statusFrom(config, "http-redirect-code", 308),
    withoutAuth: config.get("no-auth-locations", list) ?? CHALLENGES,
    withoutHttps: config.get("no-tls-redirect-locations", list) ?? CHALLENGES,
  };
}
