import type { Graph } from "@chancery/incremental";
import { declareDependencies } from "./dependencies.ts";
import { declareInputs } from "./inputs.ts";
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
  const { listeners } = declareListeners(graph, policies, transport, bindAddress);
  const { routeTables } = declareRouteTables(graph, policies, routes);
  const { secrets, trusts, clusters, endpoints } = declareDependencies(
    graph,
    inputs,
    policies,
    routes,
    transport,
  );
  const patchable = [clusters, listeners, routeTables, udp.clusters, udp.listeners];
  const patches = declarePatches(graph, inputs, parents, patchable);
  const { statuses } = declareStatuses(graph, inputs, parents, policies, routes, transport, patches);
  return {
    records: inputs.records,
    globalFleets: inputs.globalFleets,
    fleets: parents.fleets,
    sites: policies.chainSites,
    statuses,
    resources: [
      graph.union(secrets, patches.secrets),
      trusts,
      endpoints,
      udp.endpoints,
      ...patches.resources,
    ],
  };
}
