import type { Graph } from "@chancery/incremental";
import { declareDependencies } from "./dependencies.ts";
import { declareInputs } from "./inputs.ts";
import { declareLayouts } from "./layouts.ts";
import { declareListeners } from "./listeners.ts";
import { declareParents } from "./parents.ts";
import { declarePatches } from "./patches.ts";
import { declarePolicies } from "./policies.ts";
import { declareRouteTables } from "./route-tables.ts";
import { declareRoutes } from "./routes.ts";
import { declareStatuses } from "./statuses.ts";
import { declareTransport } from "./transport.ts";
import { declareUdp } from "./udp.ts";

/** The whole translation. Each step is a pure function of one value, and runs again only if what it read changes. */
export function declareStages(graph: Graph, bindAddress: string) {
  const inputs = declareInputs(graph);
  const parents = declareParents(graph, inputs);
  const policies = declarePolicies(graph, inputs, parents);
  const routes = declareRoutes(graph, inputs, parents, policies);
  const transport = declareTransport(graph, inputs, parents, policies, routes);
  const udp = declareUdp(graph, inputs, parents, transport, bindAddress);
  const layouts = declareLayouts(graph, parents, policies, routes);
  const { listeners } = declareListeners(graph, policies, transport, layouts, bindAddress);
  const { routeTables } = declareRouteTables(graph, policies, routes, layouts);
  const { secrets, trusts, clusters, endpoints } = declareDependencies(
    graph,
    inputs,
    policies,
    routes,
    transport,
    layouts,
  );
  const patchable = [clusters, listeners, routeTables, layouts.hashedTables, udp.clusters, udp.listeners];
  const patches = declarePatches(graph, inputs, parents, patchable);
  const { statuses } = declareStatuses(graph, inputs, parents, policies, routes, transport, patches);
  return {
    records: inputs.records,
    globalFleets: inputs.globalFleets,
    fleets: parents.fleets,
    safeguards: parents.safeguards,
    hosts: [routes.virtualHosts, transport.forwardings],
    sites: policies.chainSites,
    hashedSites: layouts.hashedSites,
    statuses,
    resources: [
      graph.union(secrets, patches.secrets),
      trusts,
      endpoints,
      udp.endpoints,
      layouts.scopes,
      ...patches.resources,
    ],
  };
}
