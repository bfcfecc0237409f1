import type { Json } from "../../kit/index.ts";
import { authentication } from "./authentication.ts";
import type { Cluster } from "./cluster.ts";

export interface Rule {
  ingress: Json;
  path: string;
  pathType: string;
  /** With none, it is the default backend's 404. */
  backend?: Json;
  canary?: Rule | undefined;
}

type Setting = (key: string) => string | undefined;

const isOn = (value: string | undefined) => /^(1|t|true)$/i.test(value ?? "");
const items = (value = "") => value.split(",").flatMap((item) => item.trim() || []);

function access(setting: Setting, { ingress, path }: Rule, cluster: Cluster, id: number): string {
  const allowed = items(setting("whitelist-source-range") ?? setting("allowlist-source-range"));
  const lists = [
    ...items(setting("denylist-source-range")).map((range) => `deny ${range};`),
    ...allowed.map((range) => `allow ${range};`),
    allowed.length > 0 ? "deny all;" : "",
    setting("limit-rpm") ? `limit_req zone=z${id} burst=${Number(setting("limit-rpm")) * 5} nodelay;` : "",
  ].join("\n");
  return path.startsWith("/.well-known/acme-challenge")
    ? lists
    : lists + authentication(ingress, cluster, id);
}

function cors(setting: Setting): string {
  if (!isOn(setting("enable-cors"))) return "";
  return `
    set $cors "";
    ${items(setting("cors-allow-origin"))
      .map((origin) => `if ($http_origin = ${origin}) { set $cors $http_origin; }`)
      .join("\n")}
    set $credentials "";
    if ($cors) { set $credentials true; }
    add_header Access-Control-Allow-Origin $cors always;
    add_header Access-Control-Allow-Credentials $credentials always;
    set $preflight "$credentials $request_method";
    if ($preflight = "true OPTIONS") { return 204; }`;
}

/** Later lines win, so they go from weight through cookie to header. */
function upstream(rule: Rule, cluster: Cluster): string {
  const addressOf = ({ ingress, backend }: Rule) =>
    cluster.endpoint(ingress.metadata.namespace, backend.service.name) ?? "none";
  const main = `set $upstream ${addressOf(rule)};`;
  if (!rule.canary) return main;
  const { ingress } = rule.canary;
  const setting: Setting = (key) => cluster.setting(ingress, `canary-${key}`);
  const canary = `set $upstream ${addressOf(rule.canary)};`;
  const either = (variable: string) =>
    `if (${variable} = always) { ${canary} } if (${variable} = never) { ${main} }`;

  const header = `$http_${setting("by-header")?.toLowerCase().replaceAll("-", "_")}`;
  const [value, pattern] = [setting("by-header-value"), setting("by-header-pattern")];
  const byHeader =
    value || pattern
      ? `if (${header} ${value ? "=" : "~"} "${value ?? pattern}") { ${canary} }`
      : either(header);
  return [
    main,
    `if ($percentile ~ "^.{0,${Number(setting("weight") ?? 0)}}$") { ${canary} }`,
    setting("by-cookie") ? either(`$cookie_${setting("by-cookie")}`) : "",
    setting("by-header") ? byHeader : "",
  ].join("\n");
}

function verification(setting: Setting, cluster: Cluster): string {
  const [namespace = "", name] = setting("proxy-ssl-secret")?.split("/") ?? [];
  if (!name) return "";
  return `
    proxy_ssl_trusted_certificate ${cluster.file(namespace, name, "ca.crt")};
    proxy_ssl_verify ${setting("proxy-ssl-verify") ?? "off"};
    proxy_ssl_name ${setting("proxy-ssl-name")};`;
}

function proxy(setting: Setting, rule: Rule, cluster: Cluster): string {
  if (!rule.backend) return "proxy_pass http://127.0.0.1:8181;";
  const target = setting("rewrite-target");
  const rewrites = target !== undefined && target !== rule.path;
  const isGrpc = setting("backend-protocol") === "GRPC";
  const headers = {
    Host: setting("upstream-vhost") ?? "$best_host",
    Upgrade: "$http_upgrade",
    Connection: "$connection_upgrade",
    "X-Request-ID": "$kept_request_id",
    "X-Real-IP": "$remote_addr",
    "X-Forwarded-For": "$remote_addr",
    "X-Forwarded-Host": "$best_host",
    "X-Forwarded-Port": "$best_port",
    "X-Forwarded-Proto": "$best_scheme",
    "X-Forwarded-Scheme": "$best_scheme",
    "X-Scheme": "$best_scheme",
    "X-Original-Forwarded-For": "$http_x_forwarded_for",
    "X-Original-Forwarded-Host": "$http_x_forwarded_host",
    Proxy: "",
    ...(rewrites && { "X-Forwarded-Prefix": setting("x-forwarded-prefix") ?? "" }),
  };
  return `
    ${upstream(rule, cluster)}
    if ($upstream = none) { return 503; }
    ${Object.entries(headers)
      .map(([name, value]) => `${isGrpc ? "grpc" : "proxy"}_set_header ${name} "${value}";`)
      .join("\n")}
    ${verification(setting, cluster)}
    proxy_read_timeout ${Number(setting("proxy-read-timeout")) || 60}s;
    ${rewrites ? `rewrite "(?i)${rule.path}" ${target} break;` : ""}
    ${isGrpc ? "grpc_pass grpc://$upstream;" : `proxy_pass ${setting("backend-protocol") ?? "HTTP"}://$upstream;`}`;
}

export function locationBody(rule: Rule, hasTls: boolean, cluster: Cluster, id: number): string {
  const setting: Setting = (key) => cluster.setting(rule.ingress, key);
  const [temporal, permanent] = [setting("temporal-redirect"), setting("permanent-redirect")];
  const code = temporal
    ? (setting("temporal-redirect-code") ?? 302)
    : (setting("permanent-redirect-code") ?? 301);
  const toHttps =
    (isOn(setting("force-ssl-redirect")) || (hasTls && isOn(setting("ssl-redirect") ?? "true"))) &&
    !rule.path.startsWith("/.well-known/acme-challenge");
  return `
    add_header Strict-Transport-Security $hsts always;
    client_max_body_size ${setting("proxy-body-size") ?? "1m"};
    ${access(setting, rule, cluster, id)}
    ${cors(setting)}
    ${(temporal ?? permanent) ? `return ${code} ${temporal ?? permanent};` : ""}
    ${toHttps ? "if ($best_scheme = http) { return 308 https://$host$without_final_slash; }" : ""}
    ${proxy(setting, rule, cluster)}`;
}
