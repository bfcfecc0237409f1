import { type Message, pack } from "@chancery/proto";
import { socketAddress } from "./address.ts";
import { loadAssignment } from "./clusters/endpoints.ts";
import { seconds } from "./duration.ts";

const NAME = "chancery-ops";
const EXPOSED_PATHS = ["/ready", "/stats/prometheus"];

/** Shows two pages of the admin interface to the network. Like any listener, it is silent until Envoy is configured. */
export const opsListener = (port: number): Message<"envoy.config.listener.v3.Listener"> => ({
  name: NAME,
  stat_prefix: NAME,
  address: socketAddress("0.0.0.0", port),
  // A proxy that is full must still answer its probe.
  ignore_global_conn_limit: true,
  filter_chains: [{ filters: [connectionManager()] }],
});

export const adminCluster = (adminPort: number): Message<"envoy.config.cluster.v3.Cluster"> => ({
  name: NAME,
  type: "STATIC",
  connect_timeout: seconds(1),
  load_assignment: loadAssignment(NAME, [{ address: "127.0.0.1", port: adminPort }]),
});

function connectionManager(): Message<"envoy.config.listener.v3.Filter"> {
  const routes = EXPOSED_PATHS.map((path) => ({
    match: { path, headers: [{ name: ":method", string_match: { exact: "GET" } }] },
    route: { cluster: NAME },
  }));
  return {
    name: "http",
    typed_config: pack("envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager", {
      stat_prefix: NAME,
      route_config: { virtual_hosts: [{ name: NAME, domains: ["*"], routes }] },
      http_filters: [
        { name: "router", typed_config: pack("envoy.extensions.filters.http.router.v3.Router", {}) },
      ],
    }),
  };
}
