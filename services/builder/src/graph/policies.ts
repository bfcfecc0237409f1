import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";

export type Policies = ReturnType<typeof declarePolicies>;

/** TrafficPolicies are filed under their targets. What connections get is kept apart from what routes inherit. */
export function declarePolicies(
  graph: Graph,
  inputs: Inputs,
  { gateways, parents, portWinners, sites }: Parents,
) {
  const policies = graph.map(inputs.records, (record) => api.resolvePolicy(record, inputs));
  const layers = graph.map(
    graph.group(policies, (policy) => api.termsByTarget(policy, parents)),
    api.layerOf,
  );
  const listenerLayers = graph.group(parents, (parent) => api.layersByListener(parent, layers));
  const inheritances = graph.map(listenerLayers, api.inheritanceOf);
  const listenerWishes = graph.map(listenerLayers, api.wishesOf);
  const portWishes = graph.map(portWinners, (winner) => api.portWishesOf(winner, listenerWishes));
  const portPolicies = graph.map(portWishes, api.portPolicyOf);
  const fallbacks = graph.map(
    graph.group(sites, (site) => api.fallbackOfferedBy(site, { listenerWishes, parents, gateways })),
    (offers) => api.fallbackAmong(offers, sites),
  );
  const servedByFallback = graph.map(sites, (site) =>
    api.isServedByFallback(site, fallbacks, listenerWishes),
  );
  /** The sites that get a chain: the listeners', and those that default certificates make. */
  const chainSites = graph.union(
    graph.map(fallbacks, ({ site }) => site),
    sites,
  );
  const sitePolicies = graph.map(chainSites, (site) =>
    api.sitePolicyOf(site, { listenerWishes, portWishes }),
  );
  return {
    policies,
    layers,
    inheritances,
    listenerWishes,
    portWishes,
    portPolicies,
    fallbacks,
    servedByFallback,
    chainSites,
    sitePolicies,
  };
}
