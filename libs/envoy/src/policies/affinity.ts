// Two ways to send related requests to one endpoint: by a hash of the request, and by a cookie that names it.
import type { Action, Resolved, RuleSettings } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { durationOf } from "../duration.ts";
import type { RouteFilter } from "../filters/route-filters.ts";

type HashInput = NonNullable<Resolved["loadBalancing"]["hashBy"]>[number];
type HashPolicy = Message<"envoy.config.route.v3.RouteAction.HashPolicy">;

/** All of a rule's backends are under the same policies. */
const hashInputsOf = (shares: Action["shares"]): readonly HashInput[] =>
  shares.find(({ backend }) => backend)?.backend?.settings?.loadBalancing?.hashBy ?? [];

function hashPolicy({ type, name }: HashInput): HashPolicy {
  switch (type) {
    case "Header":
      return { header: { header_name: name?.toLowerCase() === "host" ? ":authority" : name } };
    case "Cookie":
      return { cookie: { name } };
    case "QueryParameter":
      return { query_parameter: { name } };
    case "ClientAddress":
      return { connection_properties: { source_ip: true } };
    case "Path":
      return { header: { header_name: ":path", regex_rewrite: { pattern: { regex: "\\?.*" } } } };
    case "PathAndQuery":
      return { header: { header_name: ":path" } };
  }
}

export const requestHashOf = (shares: Action["shares"]): HashPolicy[] => hashInputsOf(shares).map(hashPolicy);

/** Of a stream, only the client's address is known. */
export const streamHashOf = (shares: Action["shares"]): Message<"envoy.type.v3.HashPolicy">[] =>
  hashInputsOf(shares).some(({ type }) => type === "ClientAddress") ? [{ source_ip: {} }] : [];

export function stickySessionsFilter({ stickySessions }: RuleSettings): RouteFilter | undefined {
  if (!stickySessions) return undefined;
  const { cookie: name, path, domain, maxAge, secure, sameSite } = stickySessions;
  const attributes = [
    ...(domain ? [{ name: "Domain", value: domain }] : []),
    ...(sameSite ? [{ name: "SameSite", value: sameSite }] : []),
    // Browsers drop a cookie for all sites unless it is secure.
    ...(secure || sameSite === "None" ? [{ name: "Secure" }] : []),
  ];
  return {
    name: "sticky-sessions",
    typed_config: pack("envoy.extensions.filters.http.stateful_session.v3.StatefulSession", {
      session_state: {
        // Envoy finds this extension by its name, and not by its type.
        name: "envoy.http.stateful_session.cookie",
        typed_config: pack("envoy.extensions.http.stateful_session.cookie.v3.CookieBasedSessionState", {
          cookie: { name, path, attributes, ...(maxAge && { ttl: durationOf(maxAge) }) },
        }),
      },
    }),
  };
}
