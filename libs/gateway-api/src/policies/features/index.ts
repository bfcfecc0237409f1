import { bytesIn, type Feature, type Features } from "@chancery/model";
import { resolveBasicAuth, resolveExternalAuth, resolveJwt } from "./authentication.ts";
import type { FeatureContext } from "./context.ts";
import { resolveDefaultCertificate } from "./default-certificate.ts";
import { resolveRateLimit } from "./rate-limit.ts";
import { resolveRedirect, resolveRewrite } from "./rewrite.ts";
import { resolveSourceAccess } from "./source-access.ts";
import { resolveAccessLogs, resolveTracing } from "./telemetry.ts";

/** For a feature that refers to nothing, and that its schema has checked in full. */
const asWritten =
  <F extends Feature>() =>
  (written: Features[F]) =>
    written;

/** Each checks a feature and follows its references. One that gives undefined has said why. */
const RESOLVERS = {
  proxyProtocol: asWritten<"proxyProtocol">(),
  defaultCertificate: resolveDefaultCertificate,
  trustedProxies: asWritten<"trustedProxies">(),
  headersWithUnderscores: asWritten<"headersWithUnderscores">(),
  requestId: asWritten<"requestId">(),
  clientIdleTimeout: asWritten<"clientIdleTimeout">(),
  tlsVersions: asWritten<"tlsVersions">(),
  accessLogs: resolveAccessLogs,
  tracing: resolveTracing,

  sourceAccess: resolveSourceAccess,

  basicAuth: resolveBasicAuth,
  jwt: resolveJwt,
  externalAuth: resolveExternalAuth,

  rateLimit: resolveRateLimit,
  maxBodySize: bytesIn,
  rewrite: resolveRewrite,
  redirect: resolveRedirect,
  respond: asWritten<"respond">(),
  forwardedHeaders: asWritten<"forwardedHeaders">(),
  hsts: asWritten<"hsts">(),
  compression: asWritten<"compression">(),

  requestIdleTimeout: asWritten<"requestIdleTimeout">(),
  retry: asWritten<"retry">(),
  stickySessions: asWritten<"stickySessions">(),
  backendProtocol: asWritten<"backendProtocol">(),
  loadBalancing: asWritten<"loadBalancing">(),
  connectTimeout: asWritten<"connectTimeout">(),
  backendIdleTimeout: asWritten<"backendIdleTimeout">(),
  healthCheck: asWritten<"healthCheck">(),
  outlierDetection: asWritten<"outlierDetection">(),
  circuitBreaker: asWritten<"circuitBreaker">(),
};

/** Each feature, as it is rendered. */
export type Resolved = { readonly [F in Feature]: NonNullable<ReturnType<(typeof RESOLVERS)[F]>> };

type Resolvers = {
  [F in Feature]: (written: Features[F], context: FeatureContext) => Resolved[F] | undefined;
};

const resolvers: Resolvers = RESOLVERS;

export const resolveFeature = <F extends Feature>(
  feature: F,
  written: Features[F],
  context: FeatureContext,
) => resolvers[feature](written, context);
