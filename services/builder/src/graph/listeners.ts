import * as envoy from "@chancery/envoy";
import type { Graph } from "@chancery/incremental";
import type { Parents } from "./parents.ts";
import { within } from "./parts.ts";

export type Listeners = ReturnType<typeof declareListeners>;

/** A port's listener is joined from the chains that its sites have encoded. */
export function declareListeners(graph: Graph, { sites }: Parents, bindAddress: string) {
  const chainsByPort = graph.group(sites, (site) =>
    site.served ? [[`${site.fleet}/${site.port}`, { fleet: site.fleet, ...envoy.renderChain(site) }]] : [],
  );
  const listeners = graph.map(chainsByPort, (chains) =>
    within(chains[0], envoy.renderListener(chains, bindAddress)),
  );
  return { listeners };
}
