import { type Action, isPooled, type Match, type RoutedHost, type VirtualHost } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { RETRY_UNCONNECTED } from "../clusters/failover.ts";
import { milliseconds } from "../duration.ts";
import { headerEdits } from "../filters/headers.ts";
import { redirectAction } from "../filters/redirect.ts";
import { clusterName, routeName, UNRESOLVED_CLUSTER } from "../names.ts";
import { routeMatch } from "./match.ts";

type Route = Message<"envoy.config.route.v3.Route">;
type RouteAction = Message<"envoy.config.route.v3.RouteAction">;

/** Envoy's default, which the connection manager keeps. */
const STREAM_IDLE_TIMEOUT_MS = 300_000;

export const route = ({ match, action, rule }: VirtualHost["entries"][number], host: RoutedHost): Route => ({
  name: routeName(rule),
  match: routeMatch(match),
  ...outcome(match, action, host),
  ...headerEdits(action),
});

function outcome({ path }: Match, action: Action, host: RoutedHost): Route {
  if (action.redirect) return { redirect: redirectAction(action.redirect, path, host) };
  if (action.answer) return { direct_response: { status: 200, body: { inline_string: action.answer } } };
  if (action.shares.length === 0) return { direct_response: { status: 500 } };
  return { route: { ...destination(action), ...timeouts(action) } };
}

function destination({ shares }: Action): RouteAction {
  const clusters = shares.map(({ backend, weight }) => ({
    name: backend ? clusterName(backend) : UNRESOLVED_CLUSTER,
    weight: { value: weight },
  }));
  return {
    ...(clusters.length > 1 ? { weighted_clusters: { clusters } } : { cluster: clusters[0]?.name }),
    ...(shares.some(({ backend }) => backend && isPooled(backend)) && { retry_policy: RETRY_UNCONNECTED }),
    ...(shares.some(({ backend }) => !backend) && {
      cluster_not_found_response_code: "INTERNAL_SERVER_ERROR",
    }),
  };
}

/** By default only silence ends a request: Envoy's own 15 s would cut off downloads and streams. */
function timeouts({ timeoutMs }: Action): RouteAction {
  const outlastsSilence = timeoutMs === 0 || (timeoutMs ?? 0) > STREAM_IDLE_TIMEOUT_MS;
  const timeout = milliseconds(timeoutMs ?? 0);
  return { timeout, ...(outlastsSilence && { idle_timeout: timeout }) };
}
