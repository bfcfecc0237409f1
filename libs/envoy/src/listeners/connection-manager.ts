// Changing anything here replaces every filter chain, which drains every connection of every user.
import type { ConnectionSettings, Site } from "@chancery/gateway-api";
import { millisecondsIn } from "@chancery/model";
import { type Message, pack } from "@chancery/proto";
import { resourceKey } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { milliseconds, seconds } from "../duration.ts";
import { ROUTE_FILTERS } from "../filters/route-filters.ts";
import { accessLogsOf } from "./access-logs.ts";
import { tracingOf } from "./tracing.ts";

export type Manager =
  Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager">;

/** How a manager finds a request's route table. */
export interface Routing {
  readonly fields: Manager;
  readonly dependsOn: readonly string[];
}

export const routingByName = (name: string): Routing => ({
  fields: { rds: { config_source: ADS, route_config_name: name } },
  dependsOn: [resourceKey({ type: "routes", name })],
});

/**
 * The list never grows. A route that needs filters switches on the first entry and lists them itself, with
 * their settings, so a new policy changes a route table and no listener. Naming each filter here would cost
 * every chain its memory, and an ECDS slot makes loading thousands of chains several times slower.
 */
const HTTP_FILTERS: Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpFilter">[] = [
  {
    name: ROUTE_FILTERS,
    disabled: true,
    // An Envoy before 1.39 lacks it. That one takes the listener, and refuses a route whose filters are not optional.
    is_optional: true,
    typed_config: pack("envoy.extensions.filters.http.filter_chain.v3.FilterChainConfig", {}),
  },
  {
    name: "router",
    typed_config: pack("envoy.extensions.filters.http.router.v3.Router", { suppress_envoy_headers: true }),
  },
];

/** Backends learn who the client is from `x-forwarded-client-cert`. Names that nobody vouched for are left out of it. */
const clientIdentity = ({ trust, admitsAnyone }: Site) =>
  trust && {
    forward_client_cert_details: "SANITIZE_SET" as const,
    set_current_client_cert_details: admitsAnyone
      ? { cert: true, chain: true }
      : { cert: true, subject: { value: true }, uri: true, dns: true },
  };

const UNDERSCORES = { Allow: undefined, Drop: "DROP_HEADER", Reject: "REJECT_REQUEST" } as const;

export const idleTimeoutOf = ({
  clientIdleTimeout,
}: ConnectionSettings): Message<"google.protobuf.Duration"> | undefined =>
  clientIdleTimeout === undefined ? undefined : milliseconds(millisecondsIn(clientIdleTimeout));

/** What policies ask of a site's connections. With none it is nothing, and adds no byte. */
export function managerUnder(site: Site, settings: ConnectionSettings): Manager {
  const { headersWithUnderscores = "Allow", requestId, accessLogs, tracing } = settings;
  const options = {
    idle_timeout: idleTimeoutOf(settings),
    headers_with_underscores_action: UNDERSCORES[headersWithUnderscores],
  };
  return {
    ...(Object.values(options).some(Boolean) && { common_http_protocol_options: options }),
    ...(requestId === "Preserve" && { preserve_external_request_id: true }),
    ...(tracing && tracingOf(site, tracing)),
    access_log: accessLogsOf(site, accessLogs),
  };
}

export const connectionManager = (
  statPrefix: string,
  { fields: routing }: Routing,
  site: Site,
  chosen: Manager,
): Message<"envoy.config.listener.v3.Filter"> => ({
  name: "http",
  typed_config: pack("envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager", {
    ...clientIdentity(site),
    ...chosen,
    stat_prefix: statPrefix,
    ...routing,
    early_header_mutation_extensions: [chosen, routing].flatMap(
      (one) => one.early_header_mutation_extensions ?? [],
    ),
    http_filters: HTTP_FILTERS,
    server_header_transformation: "PASS_THROUGH",
    request_headers_timeout: seconds(60),
    upgrade_configs: [{ upgrade_type: "websocket" }],

    // A route must see the path and host that its backend will, or a rule for /admin can be stepped around.
    normalize_path: { value: true },
    merge_slashes: true,
    strip_trailing_host_dot: true,
    // An escaped slash is data within a segment: GitLab's API and npm registries name things with it.
    path_with_escaped_slashes_action: "KEEP_UNCHANGED",

    http_protocol_options: {
      accept_http_10: true,
      // Apache HttpClient offers this upgrade on every request, and Envoy answers 403 to one that it does not know.
      ignore_http_11_upgrade: [{ prefix: "TLS/" }],
    },
    http2_protocol_options: {
      max_concurrent_streams: { value: 100 },
      initial_stream_window_size: { value: 64 * 1024 },
      initial_connection_window_size: { value: 1024 * 1024 },
      // WebSockets over HTTP/2.
      allow_connect: true,
    },
  }),
});
