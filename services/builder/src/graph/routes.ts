import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";

export type Routes = ReturnType<typeof declareRoutes>;

/** Routes attach to listeners, and are merged by host. */
export function declareRoutes(graph: Graph, inputs: Inputs, { parents, sites }: Parents) {
  const { records, allowances } = inputs;
  const attachedRoutes = graph.map(records, (record) => api.attachRoute(record, { records, parents }));
  const routes = graph.map(attachedRoutes, (route) =>
    api.isOfKind(route, "HTTPRoute") ? api.resolveRoute(route, inputs) : undefined,
  );
  const listenersByHostname = graph.group(parents, api.listenerByHostname);
  const routings = graph.map(records, (record, key) =>
    record.ref.kind === "HTTPRoute"
      ? routes.get(key)
      : api.placeChallenge(record, { records, sites, listenersByHostname }),
  );
  const routesByHost = graph.group(routings, (route) => api.routeByHost(route, sites));
  const virtualHosts = graph.map(routesByHost, ([route]) =>
    api.virtualHostOf(route, routesByHost, allowances),
  );
  return { attachedRoutes, routes, routings, virtualHosts };
}
