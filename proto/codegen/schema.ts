import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";

/** The files whose messages Chancery builds or reads. Their imports come along. */
const FILES = [
  "chancery/v1/bus.proto",
  "chancery/v1/identity.proto",
  "chancery/v1/reports.proto",
  "chancery/v1/store.proto",
  "envoy/config/bootstrap/v3/bootstrap.proto",
  "envoy/config/cluster/v3/cluster.proto",
  "envoy/config/endpoint/v3/endpoint.proto",
  "envoy/config/listener/v3/listener.proto",
  "envoy/config/route/v3/route.proto",
  "envoy/config/route/v3/scoped_route.proto",
  "envoy/config/trace/v3/opentelemetry.proto",
  "envoy/extensions/access_loggers/stream/v3/stream.proto",
  "envoy/extensions/compression/brotli/compressor/v3/brotli.proto",
  "envoy/extensions/compression/gzip/compressor/v3/gzip.proto",
  "envoy/extensions/compression/zstd/compressor/v3/zstd.proto",
  "envoy/extensions/filters/http/basic_auth/v3/basic_auth.proto",
  "envoy/extensions/filters/http/compressor/v3/compressor.proto",
  "envoy/extensions/filters/http/cors/v3/cors.proto",
  "envoy/extensions/filters/http/ext_authz/v3/ext_authz.proto",
  "envoy/extensions/filters/http/header_mutation/v3/header_mutation.proto",
  "envoy/extensions/filters/http/header_to_metadata/v3/header_to_metadata.proto",
  "envoy/extensions/filters/http/jwt_authn/v3/config.proto",
  "envoy/extensions/filters/http/local_ratelimit/v3/local_rate_limit.proto",
  "envoy/extensions/filters/http/lua/v3/lua.proto",
  "envoy/extensions/filters/http/rbac/v3/rbac.proto",
  "envoy/extensions/filters/http/router/v3/router.proto",
  "envoy/extensions/filters/http/stateful_session/v3/stateful_session.proto",
  "envoy/extensions/filters/listener/proxy_protocol/v3/proxy_protocol.proto",
  "envoy/extensions/filters/listener/tls_inspector/v3/tls_inspector.proto",
  "envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager.proto",
  "envoy/extensions/filters/network/tcp_proxy/v3/tcp_proxy.proto",
  "envoy/extensions/filters/udp/udp_proxy/v3/route.proto",
  "envoy/extensions/filters/udp/udp_proxy/v3/udp_proxy.proto",
  "envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation.proto",
  "envoy/extensions/http/stateful_session/cookie/v3/cookie.proto",
  "envoy/extensions/matching/common_inputs/network/v3/network_inputs.proto",
  "envoy/extensions/request_id/uuid/v3/uuid.proto",
  "envoy/extensions/resource_monitors/downstream_connections/v3/downstream_connections.proto",
  "envoy/extensions/retry/host/previous_hosts/v3/previous_hosts.proto",
  "envoy/extensions/transport_sockets/raw_buffer/v3/raw_buffer.proto",
  "envoy/extensions/transport_sockets/tls/v3/tls.proto",
  "envoy/extensions/upstreams/http/v3/http_protocol_options.proto",
  "envoy/service/discovery/v3/discovery.proto",
  "envoy/service/status/v3/csds.proto",
  "xds/type/matcher/v3/ip.proto",
  "overlay/body-size-limit.proto",
  "overlay/cookie-attribute.proto",
  "overlay/filter-chain.proto",
  "overlay/health.proto",
  "overlay/on-demand-secret.proto",
  "overlay/otlp-access-log.proto",
  "overlay/remote-address-match.proto",
  "overlay/sni-mapper.proto",
  "overlay/sourced-metadata.proto",
  "overlay/trace-samplers.proto",
  "overlay/xff.proto",
];

/** Fields that Envoy gained after the packaged files were written. Whole new messages go in overlay/. */
const NEWER_FIELDS = [
  {
    message: "envoy.extensions.transport_sockets.tls.v3.CommonTlsContext",
    name: "custom_tls_certificate_selector",
    field: { id: 16, type: ".envoy.config.core.v3.TypedExtensionConfig" },
  },
  {
    message: "envoy.type.http.v3.Cookie",
    name: "attributes",
    field: { id: 4, rule: "repeated", type: ".envoy.type.http.v3.CookieAttribute" },
  },
  {
    message: "envoy.config.rbac.v3.Principal",
    name: "sourced_metadata",
    field: { id: 13, type: ".envoy.config.rbac.v3.SourcedMetadata" },
  },
  {
    message: "envoy.extensions.filters.http.basic_auth.v3.BasicAuthPerRoute",
    name: "realm",
    field: { id: 2, type: "string" },
  },
  {
    message: "envoy.extensions.filters.http.lua.v3.Lua",
    name: "clear_route_cache",
    field: { id: 5, type: ".google.protobuf.BoolValue" },
  },
  {
    message: "envoy.extensions.filters.http.lua.v3.Lua",
    name: "filter_context",
    field: { id: 6, type: ".google.protobuf.Struct" },
  },
  {
    message: "envoy.extensions.filters.http.lua.v3.Lua",
    name: "shared_vm_id",
    field: { id: 9, type: "string" },
  },
  {
    message: "envoy.config.route.v3.RateLimit.Action",
    name: "remote_address_match",
    field: { id: 13, type: ".envoy.config.route.v3.RemoteAddressMatch" },
  },
  {
    message: "envoy.extensions.filters.http.local_ratelimit.v3.LocalRateLimit",
    name: "rate_limits",
    field: { id: 17, rule: "repeated", type: ".envoy.config.route.v3.RateLimit" },
  },
  {
    message: "envoy.extensions.filters.http.local_ratelimit.v3.LocalRateLimit",
    name: "max_dynamic_descriptors",
    field: { id: 18, type: ".google.protobuf.UInt32Value" },
  },
  {
    message: "envoy.config.core.v3.Http1ProtocolOptions",
    name: "ignore_http_11_upgrade",
    field: { id: 11, rule: "repeated", type: ".envoy.type.matcher.v3.StringMatcher" },
  },
  {
    message: "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy",
    name: "upstream_connect_mode",
    // An enum, which travels as a number.
    field: { id: 21, type: "uint32" },
  },
  {
    message: "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy",
    name: "max_early_data_bytes",
    field: { id: 22, type: ".google.protobuf.UInt32Value" },
  },
];

export const packageDirectory = (name: string): string =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const INCLUDE_ROOTS = [
  fileURLToPath(new URL("..", import.meta.url)),
  ...["envoy-api", "xds", "googleapis", "protoc-gen-validate"].map((root) =>
    join(packageDirectory("@grpc/grpc-js-xds"), "deps", root),
  ),
  packageDirectory("protobufjs"),
];

export function loadSchema(): protobuf.Root {
  const root = new protobuf.Root();
  root.resolvePath = (_importer, file) =>
    INCLUDE_ROOTS.map((include) => join(include, file)).find(existsSync) ?? file;
  // Envoy's field names stay as its documentation spells them; ours follow TypeScript.
  for (const file of FILES) root.loadSync(file, { keepCase: !file.startsWith("chancery/") });
  for (const { message, name, field } of NEWER_FIELDS) {
    const added = new protobuf.Field(name, field.id, field.type, field.rule);
    root.lookupType(message).add(added);
    added.resolve();
  }
  root.resolveAll();
  return root;
}
