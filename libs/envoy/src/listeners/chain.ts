import { ANY_HOST, type ConnectionPolicy, collectorsOf, type Site } from "@chancery/gateway-api";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, resourceKey } from "@chancery/xds";
import type { Fragment } from "../fragment.ts";
import { chainName, clusterName, listenerName } from "../names.ts";
import { connectionManager, managerUnder } from "./connection-manager.ts";
import { endingTls, secretKeysOf } from "./downstream-tls.ts";
import { peersUnder } from "./trusted-proxies.ts";

/** A part of a port's listener. All plain HTTP sites of a port give the same bytes. */
export interface Chain extends Fragment {
  readonly port: number;
  /** Its port's chains are told apart by the server name that a client asks for. */
  readonly bySni: boolean;
}

/** The secrets and collectors that a site's chains name. */
export const dependenciesOf = (site: Site, policy: ConnectionPolicy | undefined): string[] => [
  ...secretKeysOf(site),
  ...collectorsOf(site, policy?.settings).map((one) =>
    resourceKey({ type: "cluster", name: clusterName(one) }),
  ),
];

/** For an HTTP or HTTPS site. */
export function renderChain(site: Site, policy?: ConnectionPolicy): Chain {
  const { port, secure, hostname, parent } = site;
  const { settings = {}, origins = [] } = policy ?? {};
  const name = chainName(site);
  const byName = secure && hostname !== ANY_HOST && { server_names: [hostname] };
  const chains = peersUnder(settings.trustedProxies, settings.requestId === "Preserve").map(
    ({ ranges, detection }, index): Message<"envoy.config.listener.v3.FilterChain"> => ({
      name: index === 0 ? name : `${name}/proxied`,
      // Chains share their port's statistics: a set for each would be most of a chain's memory.
      filters: [
        connectionManager(listenerName(port), name, site, { ...managerUnder(site, settings), ...detection }),
      ],
      ...(secure && endingTls(site, ["h2", "http/1.1"], settings)),
      ...((byName || ranges) && { filter_chain_match: { ...byName, source_prefix_ranges: ranges } }),
    }),
  );
  return {
    port,
    bySni: secure,
    body: encode(MESSAGE_OF.listener, { filter_chains: chains }),
    dependsOn: [resourceKey({ type: "routes", name }), ...dependenciesOf(site, policy)],
    origins: [parent, ...origins],
  };
}
