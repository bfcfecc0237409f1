import { z } from "zod";
import { circuitBreaker, healthCheck, outlierDetection } from "./backend-health.ts";
import { backendProtocol } from "./backend-protocol.ts";
import { basicAuth } from "./basic-auth.ts";
import { maxBodySize } from "./body-size.ts";
import {
  clientIdleTimeout,
  headersWithUnderscores,
  proxyProtocol,
  requestId,
  trustedProxies,
} from "./clients.ts";
import { compression } from "./compression.ts";
import { externalAuth } from "./external-auth.ts";
import { forwardedHeaders } from "./forwarded-headers.ts";
import { hsts } from "./hsts.ts";
import { jwt } from "./jwt.ts";
import { loadBalancing, stickySessions } from "./load-balancing.ts";
import { rateLimit } from "./rate-limit.ts";
import { respond } from "./respond.ts";
import { retry } from "./retry.ts";
import { redirect, rewrite } from "./rewrite.ts";
import { sourceAccess } from "./source-access.ts";
import { accessLogs, tracing } from "./telemetry.ts";
import { backendIdleTimeout, connectTimeout, requestIdleTimeout } from "./timeouts.ts";
import { defaultCertificate, tlsVersions } from "./tls.ts";

/** A feature is the unit of precedence: one policy's is taken whole, and never merged with another's. */
export const features = z.strictObject({
  proxyProtocol,
  trustedProxies,
  headersWithUnderscores,
  requestId,
  clientIdleTimeout,
  tlsVersions,
  defaultCertificate,
  accessLogs,
  tracing,

  sourceAccess,
  basicAuth,
  jwt,
  externalAuth,

  rateLimit,
  maxBodySize,
  rewrite,
  redirect,
  respond,
  forwardedHeaders,
  hsts,
  compression,
  requestIdleTimeout,
  retry,
  stickySessions,

  backendProtocol,
  loadBalancing,
  connectTimeout,
  backendIdleTimeout,
  healthCheck,
  outlierDetection,
  circuitBreaker,
});

export const feature = features.keyof();

export const FEATURES = feature.options;

/** Each feature, as a policy states it. */
export type Features = z.output<typeof features>;
export type Feature = keyof Features;
