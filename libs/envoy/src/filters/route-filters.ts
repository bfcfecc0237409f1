import { type Message, pack } from "@chancery/proto";

type Any = Message<"google.protobuf.Any">;

/** The connection manager's slot for the filters that a route lists. */
export const ROUTE_FILTERS = "route-filters";

export interface RouteFilter {
  readonly name: string;
  readonly typed_config: Any;
  /** For a filter that looks for its settings on the route. */
  readonly perRoute?: Any;
  /** For settings that a host's routes share. The filter's name must then tell them from any others. */
  readonly perHost?: () => Any;
}

const routeFilters = (filters: readonly RouteFilter[], isOptional: boolean): Record<string, Any> => ({
  [ROUTE_FILTERS]: pack("envoy.config.route.v3.FilterConfig", {
    is_optional: isOptional,
    config: pack("envoy.extensions.filters.http.filter_chain.v3.FilterChainConfigPerRoute", {
      filter_chain: { filters: filters.map(({ name, typed_config }) => ({ name, typed_config })) },
    }),
  }),
  ...Object.fromEntries(filters.flatMap(({ name, perRoute }) => (perRoute ? [[name, perRoute]] : []))),
});

/** Runs filters on one route. An Envoy before 1.39 skips them, so the route must be safe without. */
export const optionalRouteFilters = (...filters: RouteFilter[]): Record<string, Any> =>
  routeFilters(filters, true);

/** An Envoy that cannot run them refuses the route table. */
export const requiredRouteFilters = (...filters: RouteFilter[]): Record<string, Any> =>
  routeFilters(filters, false);
