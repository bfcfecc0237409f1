import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Parents } from "./parents.ts";
import { within } from "./parts.ts";
import type { Transport } from "./transport.ts";

export type Listeners = ReturnType<typeof declareListeners>;

/** A TCP port's listener is joined from the chains that its sites and their routes have encoded. */
export function declareListeners(
  graph: Graph,
  { sites }: Parents,
  { forwardings }: Transport,
  bindAddress: string,
) {
  const routedChains = graph.group(forwardings, (forwarding) =>
    forwarding.site.protocol === "UDP"
      ? []
      : [[api.hostKey(forwarding.site), envoy.renderStreamChain(forwarding)]],
  );
  const chainsOf = (site: api.Site, key: string) => {
    if (site.protocol === "UDP") return [];
    if (site.served && api.speaksHttp(site)) return [envoy.renderChain(site)];
    const refusal = forwardings.get(key) ? undefined : api.refusalOf(site, sites);
    return [...(routedChains.get(key) ?? []), ...(refusal ? [envoy.renderStreamChain(refusal)] : [])];
  };
  const chainsByPort = graph.group(sites, (site, key) =>
    chainsOf(site, key).map((chain) => [api.portKey(site.fleet, site), { fleet: site.fleet, ...chain }]),
  );
  const listeners = graph.map(chainsByPort, (chains) =>
    within(chains[0], envoy.renderListener(chains, bindAddress)),
  );
  return { listeners };
}
