import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Layouts } from "./layouts.ts";
import { within } from "./parts.ts";
import type { Policies } from "./policies.ts";
import type { Transport } from "./transport.ts";

/** A TCP port's listener is joined from the chains that its sites and their routes have encoded. */
export function declareListeners(
  graph: Graph,
  { chainSites: sites, sitePolicies, portPolicies }: Policies,
  { forwardings }: Transport,
  { hashedSites, sharedChains }: Layouts,
  bindAddress: string,
) {
  const routedChains = graph.group(forwardings, (forwarding) => {
    if (forwarding.site.protocol === "UDP") return [];
    const key = api.hostKey(forwarding.site);
    return [[key, envoy.renderStreamChain(forwarding, sitePolicies.get(key))]];
  });
  const chainsOf = (site: api.Site, key: string) => {
    if (site.protocol === "UDP" || hashedSites.get(key)) return [];
    const policy = sitePolicies.get(key);
    if (site.served && api.speaksHttp(site)) return [envoy.renderChain(site, policy)];
    const refusal = forwardings.get(key) ? undefined : api.refusalOf(site, sites);
    return [...(routedChains.get(key) ?? []), ...(refusal ? [envoy.renderStreamChain(refusal, policy)] : [])];
  };
  const chainsByPort = graph.group(sites, (site, key) =>
    chainsOf(site, key).map((chain) => [api.portKey(site.fleet, site), { fleet: site.fleet, ...chain }]),
  );
  const sharedByPort = graph.group(sharedChains, (chain) => [[api.portKey(chain.fleet, chain), chain]]);
  const listeners = graph.map(graph.union(chainsByPort, sharedByPort), (some, key) => {
    const chains = chainsByPort.get(key) ? ([...some, ...(sharedByPort.get(key) ?? [])] as const) : some;
    return within(chains[0], envoy.renderListener(chains, bindAddress, portPolicies.get(key)));
  });
  return { listeners };
}
