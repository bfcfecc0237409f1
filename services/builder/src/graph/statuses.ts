import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import type { Patches } from "./patches.ts";
import type { Policies } from "./policies.ts";
import type { Routes } from "./routes.ts";
import type { Transport } from "./transport.ts";

/** Statuses come from the same values as the resources, so the two cannot disagree. */
export function declareStatuses(
  graph: Graph,
  inputs: Inputs,
  { gateways, parents, portWinners, settledParents, sites }: Parents,
  policies: Policies,
  { attachedRoutes, routes, routings, virtualHosts }: Routes,
  { transportRoutes, forwardings }: Transport,
  { patches, patchOutcomes }: Patches,
) {
  const { records, secretHealth } = inputs;
  const outcomes = graph.map(
    attachedRoutes,
    (_, key): api.RouteOutcome | undefined => routes.get(key) ?? transportRoutes.get(key),
  );
  const holders = graph.group(settledParents, (parent) => api.holderByName(parent, secretHealth));
  const targeted = graph.group(inputs.tlsPolicies, api.targetedService);
  const secretUses = graph.union(
    graph.map(parents, api.fleetBySecret),
    graph.map(policies.fallbacks, api.fleetByDefaultCertificate),
    graph.map(patches, api.fleetByPatchSecret),
  );
  const reported = {
    ...inputs,
    ...policies,
    patches,
    patchOutcomes,
    parents,
    portWinners,
    attachedRoutes,
    gateways,
    gatewaysByTarget: graph.group(attachedRoutes, (route) => api.gatewayByTarget(route, parents, targeted)),
    settledParents,
    sites,
    routes,
    routings,
    transportRoutes,
    nameHolders: graph.map(holders, api.soleHolder),
    routesByListener: graph.group(outcomes, api.acceptedRouteByListener),
    listenerSetsByGateway: graph.group(settledParents, api.listenerSetByGateway),
    fleetsBySecret: graph.group(secretUses, (uses) => uses),
    watchedSecrets: graph.group(records, api.watchedSecret),
    certificatesBySecret: graph.group(records, api.certificateBySecret),
    overruledRules: graph.group(virtualHosts, api.overruledByRoute),
    overruledTransportRoutes: graph.group(forwardings, api.overruledByTransportRoute),
  };
  const statuses = graph.map(records, (record, key) => api.statusOf(record, key, reported));
  return { statuses };
}
