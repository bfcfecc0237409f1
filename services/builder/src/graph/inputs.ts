import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { GlobalFleet } from "@chancery/model";
import { firstOf } from "./parts.ts";

export type Inputs = ReturnType<typeof declareInputs>;

/** What others refer to. Listeners and routes read no certificate and no endpoint, so neither's churn reaches them. */
export function declareInputs(graph: Graph) {
  const records = graph.input<api.ClusterRecord>();
  const globalFleets = graph.input<GlobalFleet>();
  const grants = graph.group(records, api.grantByNamespace);
  const secretHealth = graph.map(records, api.secretHealthOf);
  const bundleHealth = graph.map(records, api.bundleHealthOf);
  const clients = graph.map(records, (record) => api.clientOf(record, { records, grants, secretHealth }));
  const tlsPolicies = graph.map(records, (record) => api.resolveTlsPolicy(record, { bundleHealth, grants }));
  const tlsClaims = graph.map(graph.group(tlsPolicies, api.tlsClaimsOf), api.winningTlsClaim);
  const slices = graph.group(records, api.sliceByService);
  const fqdnSlices = graph.group(records, api.fqdnSliceByService);
  const exports = graph.group(records, api.exportByName);
  const allowances = firstOf(graph, graph.group(globalFleets, api.allowancesOf));
  const provisionedFleets = firstOf(
    graph,
    graph.group(records, (record) => api.provisionedFleetOf(record, allowances)),
  );
  return {
    records,
    globalFleets,
    grants,
    secretHealth,
    bundleHealth,
    clients,
    tlsPolicies,
    tlsClaims,
    slices,
    fqdnSlices,
    exports,
    allowances,
    provisionedFleets,
  };
}
