import { type Message, pack } from "@chancery/proto";

/** The connection manager's slot for the filters that a route lists. */
export const ROUTE_FILTERS = "route-filters";

/** Runs filters on one route. An Envoy before 1.39 skips them, so the route must be safe without. */
export const optionalRouteFilters = (
  ...filters: Message<"envoy.config.core.v3.TypedExtensionConfig">[]
): Record<string, Message<"google.protobuf.Any">> => ({
  [ROUTE_FILTERS]: pack("envoy.config.route.v3.FilterConfig", {
    is_optional: true,
    config: pack("envoy.extensions.filters.http.filter_chain.v3.FilterChainConfigPerRoute", {
      filter_chain: { filters },
    }),
  }),
});
