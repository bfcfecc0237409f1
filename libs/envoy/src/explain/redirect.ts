import type { Message } from "@chancery/proto";
import { RE2JS } from "re2js";
import { RESPONSE_CODE, USUAL_PORT } from "../filters/redirect.ts";
import type { Journey } from "./journey.ts";
import { type Arrival, withoutPort } from "./request.ts";

type RouteMatch = Message<"envoy.config.route.v3.RouteMatch">;
type Redirect = Message<"envoy.config.route.v3.RedirectAction">;

function authorityOf(
  { host_redirect, port_redirect, scheme_redirect }: Redirect,
  { authority, scheme }: Arrival,
): string {
  if (port_redirect) return `${host_redirect || withoutPort(authority)}:${port_redirect}`;
  const leavesScheme = Boolean(scheme_redirect) && scheme_redirect !== scheme;
  return (
    host_redirect ||
    (leavesScheme && authority.endsWith(`:${USUAL_PORT[scheme]}`) ? withoutPort(authority) : authority)
  );
}

function targetOf(
  { path_redirect, prefix_rewrite, regex_rewrite }: Redirect,
  match: RouteMatch,
  { path, query }: Arrival,
): string {
  if (path_redirect) return path_redirect.includes("?") ? path_redirect : path_redirect + query;
  if (regex_rewrite) {
    const { pattern, substitution = "" } = regex_rewrite;
    return (
      RE2JS.compile(pattern?.regex ?? "")
        .matcher(path)
        .replaceAll(substitution) + query
    );
  }
  const matched = match.prefix ?? match.path_separated_prefix ?? path;
  return (prefix_rewrite ? prefix_rewrite + path.slice(matched.length) : path) + query;
}

export function redirected(redirect: Redirect, match: RouteMatch, arrival: Arrival): Journey {
  const [code = 301] =
    Object.entries(RESPONSE_CODE).find(([, name]) => name === redirect.response_code) ?? [];
  const target = targetOf(redirect, match, arrival).replace(/^\/?/, "/");
  const location = `${redirect.scheme_redirect || arrival.scheme}://${authorityOf(redirect, arrival)}${target}`;
  return {
    outcome: "redirected",
    status: Number(code),
    location,
    summary: `Redirected with ${code} to ${location}.`,
  };
}
