import { isWildcard, type PathMatch, type Redirect, type RoutedHost } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { prefixReplaced } from "./rewrite.ts";

type RedirectAction = Message<"envoy.config.route.v3.RedirectAction">;

export const USUAL_PORT = { http: 80, https: 443 };

export const RESPONSE_CODE = {
  301: "MOVED_PERMANENTLY",
  302: "FOUND",
  303: "SEE_OTHER",
  307: "TEMPORARY_REDIRECT",
  308: "PERMANENT_REDIRECT",
} as const;

export const redirectAction = (redirect: Redirect, matched: PathMatch, host: RoutedHost): RedirectAction => ({
  scheme_redirect: redirect.scheme,
  response_code: RESPONSE_CODE[redirect.statusCode],
  ...authority(redirect, host),
  ...path(redirect, matched),
});

/** A scheme's usual port should stay out of Location, but Envoy keeps the request's unless it is told another. */
function authority({ scheme, hostname, port: given }: Redirect, host: RoutedHost): RedirectAction {
  const ownScheme = host.secure ? "https" : "http";
  const port = given ?? (scheme ? USUAL_PORT[scheme] : host.port);
  if (port !== USUAL_PORT[scheme ?? ownScheme]) return { host_redirect: hostname, port_redirect: port };
  if (hostname || host.port === USUAL_PORT[ownScheme]) return { host_redirect: hostname };
  return isWildcard(host.hostname) ? { port_redirect: port } : { host_redirect: host.hostname };
}

function path({ path }: Redirect, { value: prefix }: PathMatch): RedirectAction {
  if (!path) return {};
  if (path.type === "ReplaceFullPath") return { path_redirect: path.replaceFullPath || "/" };
  return prefixReplaced(prefix, path.replacePrefixMatch);
}
