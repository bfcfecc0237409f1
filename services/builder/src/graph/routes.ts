import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import { isRouteKind } from "@chancery/model";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import { firstOf } from "./parts.ts";
import type { Policies } from "./policies.ts";

export type Routes = ReturnType<typeof declareRoutes>;

/** Routes attach to listeners, and are merged by host. */
export function declareRoutes(
  graph: Graph,
  inputs: Inputs,
  { parents, sites }: Parents,
  { layers, inheritances }: Policies,
) {
  const { records } = inputs;
  const attachedRoutes = graph.map(records, (record) => api.attachRoute(record, { records, parents }));
  const webRoutes = graph.map(attachedRoutes, (route) =>
    api.isOfKind(route, "HTTPRoute", "GRPCRoute") ? route : undefined,
  );
  const grpcListeners = firstOf(graph, graph.group(webRoutes, api.grpcListenersOf));
  const nameClaims = graph.group(webRoutes, (route) => api.nameClaimsOf(route, grpcListeners));
  const lostClaims = graph.group(nameClaims, api.lostClaims);
  const routes = graph.map(webRoutes, (route, key) =>
    api.resolveRoute(api.withoutLostListeners(route, lostClaims.get(key)), inputs),
  );
  const listenersByHostname = graph.group(parents, api.listenerByHostname);
  const routings = graph.map(records, (record, key) =>
    isRouteKind(record.ref.kind)
      ? routes.get(key)
      : api.placeChallenge(record, { records, sites, listenersByHostname }),
  );
  const routesByHost = graph.group(routings, (route) => api.routeByHost(route, sites));
  const ruleLayers = graph.map(attachedRoutes, (route) => api.ruleLayersOf(route, layers));
  const virtualHosts = graph.map(routesByHost, ([route]) =>
    api.virtualHostOf(route, routesByHost, { ...inputs, inheritances, ruleLayers }),
  );
  return { attachedRoutes, routes, routings, ruleLayers, virtualHosts };
}
