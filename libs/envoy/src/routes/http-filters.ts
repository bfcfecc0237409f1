import type { Action } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { corsFilter } from "../filters/cors.ts";
import { optionalRouteFilters, type RouteFilter, requiredRouteFilters } from "../filters/route-filters.ts";
import { stickySessionsFilter } from "../policies/affinity.ts";
import { authenticationFilters } from "../policies/authentication/filters.ts";
import { bodySizeFilter } from "../policies/body-size.ts";
import { compressionFilters } from "../policies/compression.ts";
import { incomingForwardedForFilter } from "../policies/forwarded-headers.ts";
import { rateLimitFilter } from "../policies/rate-limit.ts";
import { sourceAccessFilter } from "../policies/source-access.ts";

type FilterSettings = Record<string, Message<"google.protobuf.Any">>;

/** In the order in which a request meets them. */
const filtersOf = ({ cors, settings = {} }: Action): RouteFilter[] =>
  [
    // A client that is shut out learns nothing, and uses up no limit.
    sourceAccessFilter(settings),
    // A preflight carries no credentials, and a script may read the refusals below.
    cors && corsFilter(cors),
    // Before authentication, so that it also limits guesses at a password.
    rateLimitFilter(settings),
    bodySizeFilter(settings),
    ...authenticationFilters(settings),
    incomingForwardedForFilter(settings),
    stickySessionsFilter(settings),
    ...compressionFilters(settings),
  ].filter((filter) => filter !== undefined);

/** An Envoy that cannot run a policy's filters must refuse the route, and not serve it bare. */
export function routeFilterSettings(action: Action): FilterSettings | undefined {
  const filters = filtersOf(action);
  if (filters.length === 0) return undefined;
  return filters.length === 1 && action.cors
    ? optionalRouteFilters(...filters)
    : requiredRouteFilters(...filters);
}

/** Each once, however many of the host's routes run that filter. */
export function hostFilterSettings(actions: readonly Action[]): FilterSettings {
  const shared = actions
    .flatMap(filtersOf)
    .flatMap(({ name, perHost }) => (perHost ? [[name, perHost] as const] : []));
  return Object.fromEntries(Array.from(new Map(shared), ([name, perHost]) => [name, perHost()]));
}
