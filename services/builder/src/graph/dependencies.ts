import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Layouts } from "./layouts.ts";
import { firstOf, within } from "./parts.ts";
import type { Policies } from "./policies.ts";
import type { Routes } from "./routes.ts";
import type { Transport } from "./transport.ts";

export type Dependencies = ReturnType<typeof declareDependencies>;

/** A fleet gets the backends, Secrets and CA bundles that it uses, and no others. */
export function declareDependencies(
  graph: Graph,
  { records, slices, tlsPolicies }: Inputs,
  { chainSites: sites, sitePolicies }: Policies,
  { virtualHosts }: Routes,
  { forwardings }: Transport,
  { hashedSites }: Layouts,
) {
  const backends = graph.union(
    firstOf(graph, graph.group(virtualHosts, api.backendsByFleet)),
    firstOf(graph, graph.group(forwardings, api.streamBackendsByFleet)),
    firstOf(
      graph,
      graph.group(sites, (site, key) => api.collectorsByFleet(site, sitePolicies.get(key))),
    ),
  );
  const clusters = graph.map(backends, (use) =>
    within(use, envoy.renderCluster(use.backend, api.tlsOf(use.backend, tlsPolicies))),
  );
  const endpoints = graph.map(backends, (use) =>
    within(use, envoy.renderEndpoints(use.backend, api.endpointsOf(use.backend, slices))),
  );
  const served = firstOf(
    graph,
    graph.group(sites, (site, key) =>
      hashedSites.get(key) ? api.secretsByHost(site) : api.secretsByFleet(site),
    ),
  );
  const presented = firstOf(graph, graph.group(backends, api.clientSecretByFleet));
  const secrets = graph.map(graph.union(served, presented), (use) => {
    const secret = api.objectAt(records, { ...use.secret, kind: "Secret" });
    return within(use, secret && envoy.renderSecret(use.secret, secret, use.hostname));
  });
  const ofBackends = graph.group(backends, (use) =>
    api.trustsByFleet(use.fleet, api.trustsOf(use.backend, tlsPolicies)),
  );
  const ofSites = graph.group(sites, ({ fleet, trust }) => api.trustsByFleet(fleet, trust ? [trust] : []));
  const publicHosts = firstOf(graph, graph.group(virtualHosts, api.publicHostsByFleet));
  const publicClusters = graph.map(publicHosts, (use) => within(use, envoy.renderPublicCluster(use.host)));
  const ofPublicHosts = graph.group(publicHosts, ({ fleet }) => api.trustsByFleet(fleet, [api.PUBLIC_TRUST]));
  const trusts = graph.map(graph.union(ofBackends, ofSites, ofPublicHosts), ([use]) =>
    within(use, envoy.renderTrust(use.trust, api.authoritiesOf(use.trust, records))),
  );
  return { clusters: graph.union(clusters, publicClusters), endpoints, secrets, trusts };
}
