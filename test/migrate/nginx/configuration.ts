// An nginx.conf that does what ingress-nginx's documentation says that it does. Stock directives stand in for its Lua.
// It shares no code with the converter, and nginx itself does all matching, rewriting and refusing.
import type { Json } from "../../kit/index.ts";
import { helpers } from "./authentication.ts";
import type { Cluster } from "./cluster.ts";
import { locationBody, type Rule } from "./location.ts";

const rulesOf = (ingress: Json, host: string | undefined): Rule[] =>
  (ingress.spec.rules ?? []).flatMap((rule: Json) =>
    rule.host === host ? rule.http.paths.map((path: Json) => ({ ...path, ingress })) : [],
  );

const isSame = (a: Rule, b: Rule) => a.path === b.path && a.pathType === b.pathType;

/** Each `location` line, with its rule. */
function locationsOf(rules: Rule[], cluster: Cluster): Map<string, Rule> {
  const isRegexMode = rules.some(({ ingress, path }) => {
    const target = cluster.setting(ingress, "rewrite-target");
    return cluster.setting(ingress, "use-regex") === "true" || (target !== undefined && target !== path);
  });
  const linesOf = ({ path, pathType }: Rule) => {
    if (isRegexMode) return [`~* "^${path}"`];
    if (pathType === "Exact") return [`= ${path}`];
    return pathType === "Prefix" && !path.endsWith("/") ? [`${path}/`, `= ${path}`] : [path];
  };
  const ordered = isRegexMode
    ? rules.toSorted(
        (a, b) => b.path.length - a.path.length || (a.path < b.path ? 1 : -Number(a.path > b.path)),
      )
    : rules.toSorted((a, b) => Number(b.pathType === "Exact") - Number(a.pathType === "Exact"));
  const locations = new Map<string, Rule>();
  for (const rule of ordered)
    for (const line of linesOf(rule)) if (!locations.has(line)) locations.set(line, rule);
  return locations;
}

export function configurationOf(cluster: Cluster, fallback: { cert: string; key: string }): string {
  const { config } = cluster;
  const believes = config["use-forwarded-headers"] === "true";
  const proxyProtocol = config["use-proxy-protocol"] === "true" ? "proxy_protocol" : "";
  const isCanary = (ingress: Json) => cluster.setting(ingress, "canary") === "true";
  const mains = cluster.ingresses.filter((ingress) => !isCanary(ingress));
  const hosts = new Set<string | undefined>([
    undefined,
    ...mains.flatMap(({ spec }) => spec.rules.map(({ host }: Json) => host)),
  ]);
  const zones: string[] = [];

  function head(names: string, host: string | undefined, ingresses: Json[]): string {
    const offers = ingresses.flatMap(({ metadata, spec }) =>
      (spec.tls ?? []).flatMap(({ hosts, secretName }: Json) =>
        secretName && hosts.includes(host) ? [[metadata.namespace, secretName]] : [],
      ),
    );
    const file = (key: string) => offers[0] && cluster.file(offers[0][0], offers[0][1], key);
    const flags = `${proxyProtocol} ${host ? "" : "default_server"}`;
    return `
      server_name ${names};
      listen 80 ${flags};
      listen 443 ssl http2 ${flags};
      ssl_certificate ${file("tls.crt") ?? fallback.cert};
      ssl_certificate_key ${file("tls.key") ?? fallback.key};`;
  }

  function server(host: string | undefined): string {
    const ingresses = mains.filter((ingress) => rulesOf(ingress, host).length > 0);
    const anySetting = (key: string) =>
      ingresses.map((ingress) => cluster.setting(ingress, key)).find(Boolean);
    const canaries = cluster.ingresses.filter(isCanary).flatMap((ingress) => rulesOf(ingress, host));
    const written = ingresses.flatMap((ingress) => rulesOf(ingress, host));
    const oldest = ingresses[0] ?? { metadata: { annotations: {} }, spec: {} };
    const rules = [
      ...written.map((rule) => ({ ...rule, canary: canaries.find((canary) => isSame(canary, rule)) })),
      { ingress: oldest, path: "/", pathType: "Prefix", backend: oldest.spec.defaultBackend },
    ];

    const hasTls = host !== undefined && ingresses.some(({ spec }) => spec.tls?.length > 0);
    const locations = Array.from(locationsOf(rules, cluster), ([line, rule]) => {
      const rate = cluster.setting(rule.ingress, "limit-rpm");
      const id = zones.length;
      zones.push(rate ? `limit_req_zone $binary_remote_addr zone=z${id}:64k rate=${rate}r/m;` : "");
      return `${helpers(rule.ingress, cluster, id)} location ${line} { ${locationBody(rule, hasTls, cluster, id)} }`;
    });

    const name = host?.startsWith("*") ? `"~^[^.]+${host.slice(1).replaceAll(".", "\\.")}$"` : (host ?? "_");
    const [namespace = "", authority] = anySetting("auth-tls-secret")?.split("/") ?? [];
    const twin = host?.startsWith("www.") ? host.slice(4) : `www.${host}`;
    return `
      server {
        ${head(`${name} ${anySetting("server-alias") ?? ""}`, host, ingresses)}
        add_header Strict-Transport-Security $hsts always;
        ${authority ? `ssl_verify_client on; ssl_client_certificate ${cluster.file(namespace, authority, "ca.crt")};` : ""}
        ${anySetting("app-root") ? `if ($uri = /) { return 302 $scheme://$http_host${anySetting("app-root")}; }` : ""}
        ${locations.join("\n")}
      }
      ${anySetting("from-to-www-redirect") ? `server { ${head(twin, twin, ingresses)} add_header Strict-Transport-Security $hsts always; return 308 $scheme://${host}:$server_port$without_final_slash; }` : ""}`;
  }

  const servers = [...hosts].map(server);
  const forwarded = (name: string, own: string) =>
    `map "${believes ? `$http_x_forwarded_${name}` : ""}" $best_${name.replace("proto", "scheme")} { "" ${own}; default $http_x_forwarded_${name}; }`;
  const percentiles = Array.from({ length: 100 }, (_, index) => `1% ${"x".repeat(index + 1)};`);
  return `
    variables_hash_max_size 4096;
    port_in_redirect off;
    proxy_http_version 1.1;
    proxy_buffering off;
    proxy_redirect off;
    limit_req_status 503;
    underscores_in_headers ${config["enable-underscores-in-headers"] === "true" ? "on" : "off"};
    ${believes || proxyProtocol ? `set_real_ip_from ${config["proxy-real-ip-cidr"] ?? "0.0.0.0/0"}; real_ip_recursive on; real_ip_header ${proxyProtocol || "X-Forwarded-For"};` : ""}
    ${forwarded("host", "$http_host")}
    ${forwarded("port", "$server_port")}
    ${forwarded("proto", "$scheme")}
    map $http_upgrade $connection_upgrade { default upgrade; "" ""; }
    map $http_x_request_id $kept_request_id { default $http_x_request_id; "" $request_id; }
    map $scheme $hsts { https "max-age=31536000; includeSubDomains"; }
    map $request_uri $without_final_slash { "~^(?<stem>.*)/$" $stem; default $request_uri; }
    split_clients $request_id $percentile { ${percentiles.join(" ")} }
    ${zones.join("")}
    server { listen 127.0.0.1:8181; return 404; }
    ${servers.join("\n")}`;
}
