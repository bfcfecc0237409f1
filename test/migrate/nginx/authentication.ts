import type { Json } from "../../kit/index.ts";
import type { Cluster } from "./cluster.ts";

type Setting = (key: string) => string | undefined;

/** The `auth-` annotations, or the ConfigMap's `global-auth-` keys where they hold. */
function externalOf(ingress: Json, cluster: Cluster): Setting {
  const own: Setting = (key) => cluster.setting(ingress, `auth-${key}`);
  const isGlobal = !own("url") && cluster.setting(ingress, "enable-global-auth") !== "false";
  return isGlobal ? (key) => cluster.config[`global-auth-${key}`] : own;
}

function passwords(ingress: Json, cluster: Cluster): string {
  const secret = cluster.setting(ingress, "auth-secret");
  if (!secret) return "";
  return `
    auth_basic "${cluster.setting(ingress, "auth-realm") ?? ""}";
    auth_basic_user_file ${cluster.file(ingress.metadata.namespace, secret, "auth")};
    proxy_set_header Authorization "";`;
}

function subrequest(external: Setting, id: number): string {
  if (!external("url")) return "";
  const copied = (external("response-headers")?.split(/\s*,\s*/) ?? []).map(
    (name, index) => `
      auth_request_set $copied${index} $upstream_http_${name.toLowerCase().replaceAll("-", "_")};
      proxy_set_header ${name} $copied${index};`,
  );
  return `
    auth_request /_auth${id};
    auth_request_set $renewed $upstream_http_set_cookie;
    add_header Set-Cookie $renewed ${external("always-set-cookie") === "true" ? "always" : ""};
    ${copied.join("")}
    ${external("signin") ? `error_page 401 = @signin${id};` : ""}`;
}

export const authentication = (ingress: Json, cluster: Cluster, id: number): string =>
  passwords(ingress, cluster) + subrequest(externalOf(ingress, cluster), id);

/** Only Lua has `$escaped_request_uri`, so ask for paths that need no escaping. */
function signInUrl(external: Setting): string {
  const [written = "/", parameter = "rd"] = [external("signin"), external("signin-redirect-param")];
  const wayBack = `${written.includes("?") ? "&" : "?"}${parameter}=$scheme://$http_host$request_uri`;
  const url = new RegExp(`[?&]${parameter}=`).test(written) ? written : written + wayBack;
  return url.replace("$escaped_request_uri", "$request_uri");
}

/** The locations that a rule's authentication leads to. */
export function helpers(ingress: Json, cluster: Cluster, id: number): string {
  const external = externalOf(ingress, cluster);
  const written = external("url");
  if (!written) return "";
  const { hostname, pathname, search } = new URL(written);
  const [service = "", namespace = ""] = hostname.split(".");
  return `
    location = /_auth${id} {
      internal;
      proxy_pass_request_body off;
      ${external("method") ? `proxy_method ${external("method")};` : ""}
      proxy_set_header Content-Length "";
      proxy_set_header Host ${hostname};
      proxy_set_header X-Original-URL $scheme://$http_host$request_uri;
      proxy_set_header X-Original-Method $request_method;
      proxy_set_header X-Auth-Request-Redirect $request_uri;
      proxy_set_header X-Real-IP $remote_addr;
      proxy_set_header X-Forwarded-For $remote_addr;
      proxy_pass http://${hostname === "$host" ? "127.0.0.1" : cluster.endpoint(namespace, service)}${pathname}${search};
    }
    location @signin${id} { add_header Set-Cookie $renewed; return 302 ${signInUrl(external)}; }`;
}
