import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";

export type Parents = ReturnType<typeof declareParents>;

/** Gateways and ListenerSets compete for ports and host names. The listeners that win are sites. */
export function declareParents(graph: Graph, inputs: Inputs) {
  const { records, globalFleets, allowances } = inputs;
  const gateways = graph.map(records, (record) => api.manageGateway(record, { records, allowances }));
  const fleets = graph.map(
    graph.group(gateways, ({ fleet, ref }) => [[fleet, ref.cluster]]),
    ([cluster], fleet) => globalFleets.get(fleet)?.members.map((member) => member.cluster) ?? [cluster],
  );
  const safeguards = graph.map(
    graph.group(gateways, ({ fleet, safeguards }) => (safeguards ? [[fleet, safeguards]] : [])),
    ([first]) => first,
  );
  const narrowedParents = graph.map(records, (record) => api.resolveParent(record, { ...inputs, gateways }));
  const narrowedNames = graph.group(narrowedParents, api.narrowedNameByWildcard);
  const parents = graph.map(narrowedParents, (parent) => api.claimNarrowedNames(parent, narrowedNames));
  const portWinners = graph.map(graph.group(parents, api.portClaims), api.portWinner);
  const portCarriers = graph.map(portWinners, api.carrierOf);
  const hostnameWinners = graph.map(graph.group(parents, api.hostnameClaims), api.hostnameWinner);
  const settledParents = graph.map(parents, (parent) =>
    api.settleConflicts(parent, { portWinners, portCarriers, hostnameWinners }),
  );
  const sites = graph.map(graph.group(settledParents, api.sitesOf), api.leadingCopy);
  return { gateways, fleets, safeguards, parents, portWinners, settledParents, sites };
}
