// What a chain answers for the names that are not its own.
import { type Message, pack } from "@chancery/proto";
import { optionalRouteFilters } from "../filters/route-filters.ts";

type VirtualHost = Message<"envoy.config.route.v3.VirtualHost">;

const MISDIRECTED = { match: { prefix: "/" }, direct_response: { status: 421 } };

/** Only Lua can end one connection from a route: Envoy drops a `Connection: close` that a route adds. */
const RECONNECT = `function envoy_on_request(request)
  local stream, headers = request:streamInfo(), request:headers()
  local authority = headers:get(":authority")
  if authority:lower():gsub(":%d+$", "") ~= stream:requestedServerName():lower() then return end
  stream:drainConnectionUponCompletion()
  request:respond({ [":status"] = "307", location = "https://" .. authority .. headers:get(":path") })
end
`;

/** An HTTP/2 client reuses a connection for any name that its certificate covers, and 421 makes it open another. */
export const misdirectedHost = (domains: readonly string[]): VirtualHost => ({
  name: "misdirected",
  domains: [...domains],
  routes: [MISDIRECTED],
});

/**
 * For names that have a chain of their own. A connection that was opened for one of them before it had is still
 * here, and an HTTP/1.1 client would get 421 on it for ever. That one is closed, and its request sent round again.
 */
export const movedHost = (domains: readonly string[]): VirtualHost => ({
  name: "moved",
  domains: [...domains],
  routes: [
    {
      ...MISDIRECTED,
      typed_per_filter_config: optionalRouteFilters({
        name: "reconnect",
        typed_config: pack("envoy.extensions.filters.http.lua.v3.Lua", {
          default_source_code: { inline_string: RECONNECT },
        }),
      }),
    },
  ],
});
