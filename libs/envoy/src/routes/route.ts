import {
  type Action,
  combineFilters,
  type Match,
  type RoutedHost,
  type VirtualHost,
} from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { durationOf, milliseconds } from "../duration.ts";
import { CORS_EDITS } from "../filters/cors.ts";
import { headerEdits } from "../filters/headers.ts";
import { mirroring } from "../filters/mirror.ts";
import { redirectAction } from "../filters/redirect.ts";
import { rewriting } from "../filters/rewrite.ts";
import { clusterName, routeName, UNRESOLVED_CLUSTER } from "../names.ts";
import { requestHashOf } from "../policies/affinity.ts";
import { noteOf } from "../policies/effects.ts";
import { withForwardedHeaders } from "../policies/forwarded-headers.ts";
import { hstsEdits } from "../policies/hsts.ts";
import { redirectUnder, substituting } from "../policies/rewrite.ts";
import { branchesOf } from "./branches.ts";
import { fineChanceOf } from "./chance.ts";
import { routeFilterSettings } from "./http-filters.ts";
import { routeMatch } from "./match.ts";
import { retryPolicy } from "./retry.ts";

type Route = Message<"envoy.config.route.v3.Route">;
type RouteAction = Message<"envoy.config.route.v3.RouteAction">;

/** Envoy's default, which the connection manager keeps. */
const STREAM_IDLE_TIMEOUT_MS = 300_000;

export const routesOf = (
  { match, action: whole, rule, effects }: VirtualHost["entries"][number],
  host: RoutedHost,
): Route[] =>
  branchesOf(whole).map(({ action, upTo }) => ({
    name: routeName(rule),
    match: { ...routeMatch(match), ...(upTo && { runtime_fraction: fineChanceOf(upTo) }) },
    ...outcome(match, action, host),
    ...headers(action, host),
    typed_per_filter_config: routeFilterSettings(action),
    metadata: effects && noteOf(effects),
  }));

function headers(action: Action, { secure }: RoutedHost): Route {
  const { hsts, forwardedHeaders } = action.settings ?? {};
  const own = action.cors ? combineFilters(action, CORS_EDITS) : action;
  const edits = headerEdits(hsts && secure ? combineFilters(hstsEdits(hsts), own) : own);
  return forwardedHeaders ? withForwardedHeaders(edits, forwardedHeaders, own.requestHeaders) : edits;
}

const answering = (status: number, body?: string): Route => ({
  direct_response: { status, ...(body && { body: { inline_string: body } }) },
});

/** Envoy gives a gRPC client its own 503 as UNAVAILABLE. */
function outcome(match: Match, action: Action, host: RoutedHost): Route {
  const { redirect, answer, shares, rewrite, mirrors, cors, settings = {}, isClosed } = action;
  if (settings.respond && !isClosed) return answering(settings.respond.status, settings.respond.body);
  if (redirect) {
    return {
      redirect: { ...redirectAction(redirect, match.path, host), ...redirectUnder(settings, redirect) },
    };
  }
  if (answer) return answering(200, answer);
  // The CORS filter skips a route that answers by itself, and preflights need no backend.
  if (shares.length === 0 && cors) return { route: destination(match, { shares: [{ weight: 1 }] }) };
  if (shares.length === 0) return answering(match.grpc ? 503 : 500);
  return {
    route: {
      ...destination(match, action),
      ...(rewrite && rewriting(rewrite, match.path)),
      ...(settings.rewrite && !rewrite?.path && substituting(settings.rewrite)),
      ...(mirrors && mirroring(mirrors)),
      ...timeouts(action),
      retry_policy: retryPolicy(action),
      hash_policy: requestHashOf(shares),
    },
  };
}

function destination({ grpc }: Match, { shares }: Action): RouteAction {
  const clusters = shares.map(({ backend, weight }) => ({
    name: backend ? clusterName(backend) : UNRESOLVED_CLUSTER,
    weight: { value: weight },
  }));
  return {
    ...(clusters.length > 1 ? { weighted_clusters: { clusters } } : { cluster: clusters[0]?.name }),
    ...(!grpc &&
      shares.some(({ backend }) => !backend) && {
        cluster_not_found_response_code: "INTERNAL_SERVER_ERROR",
      }),
  };
}

/** By default only silence ends a request: Envoy's own 15 s would cut off downloads and streams. */
function timeouts({ timeoutMs, settings }: Action): RouteAction {
  const outlastsSilence = timeoutMs === 0 || (timeoutMs ?? 0) > STREAM_IDLE_TIMEOUT_MS;
  const timeout = milliseconds(timeoutMs ?? 0);
  if (settings?.requestIdleTimeout) return { timeout, idle_timeout: durationOf(settings.requestIdleTimeout) };
  return { timeout, ...(outlastsSilence && { idle_timeout: timeout }) };
}
