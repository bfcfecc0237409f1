import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import { firstOf, within } from "./parts.ts";
import type { Routes } from "./routes.ts";

export type Dependencies = ReturnType<typeof declareDependencies>;

/** A fleet gets the backends and Secrets that it uses, and no others. */
export function declareDependencies(
  graph: Graph,
  { records, slices }: Inputs,
  { sites }: Parents,
  { virtualHosts }: Routes,
) {
  const backends = firstOf(graph, graph.group(virtualHosts, api.backendsByFleet));
  const clusters = graph.map(backends, (use) => within(use, envoy.renderCluster(use.backend)));
  const endpoints = graph.map(backends, (use) =>
    within(use, envoy.renderEndpoints(use.backend, api.endpointsOf(use.backend, slices))),
  );
  const secrets = graph.map(firstOf(graph, graph.group(sites, api.secretsByFleet)), (use) => {
    const secret = api.objectAt(records, { ...use.secret, kind: "Secret" });
    return within(use, secret && envoy.renderSecret(use.secret, secret));
  });
  return { clusters, endpoints, secrets };
}
