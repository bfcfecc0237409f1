import type { Message } from "@chancery/proto";
import { RESPONSE_CODE, USUAL_PORT } from "../filters/redirect.ts";
import type { Journey } from "./journey.ts";
import { type Arrival, withoutPort } from "./request.ts";
import { rewrittenTarget } from "./rewrite.ts";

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

function targetOf(redirect: Redirect, match: RouteMatch, arrival: Arrival): string {
  const { path_redirect: path } = redirect;
  if (path) return path.includes("?") ? path : path + arrival.query;
  return rewrittenTarget(redirect, match, arrival);
}

export function redirected(redirect: Redirect, match: RouteMatch, arrival: Arrival): Journey {
  const [code = 301] =
    Object.entries(RESPONSE_CODE).find(([, name]) => name === redirect.response_code) ?? [];
  const target = targetOf(
    redirect,
    match,
    redirect.strip_query ? { ...arrival, query: "" } : arrival,
  ).replace(/^\/?/, "/");
  const location = `${redirect.scheme_redirect || arrival.scheme}://${authorityOf(redirect, arrival)}${target}`;
  return {
    outcome: "redirected",
    status: Number(code),
    location,
    summary: `Redirected with ${code} to ${location}.`,
  };
}
