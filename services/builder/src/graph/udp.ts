import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import { within } from "./parts.ts";
import type { Transport } from "./transport.ts";

/** A UDP port has a listener, a cluster and endpoints of its own. Its route changes only the last. */
export function declareUdp(
  graph: Graph,
  { slices }: Inputs,
  { sites }: Parents,
  { forwardings }: Transport,
  bindAddress: string,
) {
  const ports = graph.map(sites, (site) => (site.protocol === "UDP" && site.served ? site : undefined));
  const listeners = graph.map(ports, (site, key) =>
    within(site, envoy.renderUdpListener(site, bindAddress, forwardings.get(key)?.settings)),
  );
  const clusters = graph.map(ports, (site) => within(site, envoy.renderUdpCluster(site)));
  const endpoints = graph.map(ports, (site, key) => {
    const forwarding = forwardings.get(key) ?? api.unrouted(site);
    const found = forwarding.shares.map(({ backend }) => backend && api.endpointsOf(backend, slices));
    return within(site, envoy.renderUdpEndpoints(forwarding, found));
  });
  return { listeners, clusters, endpoints };
}
