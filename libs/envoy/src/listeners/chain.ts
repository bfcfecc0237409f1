import {
  ANY_HOST,
  type ConnectionPolicy,
  collectorsOf,
  type Site,
  sharedNamesOf,
} from "@chancery/gateway-api";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, resourceKey } from "@chancery/xds";
import type { Fragment } from "../fragment.ts";
import { chainName, clusterName, listenerName } from "../names.ts";
import { routingByHash } from "../routes/hashed-tables.ts";
import { connectionManager, managerUnder, type Routing, routingByName } from "./connection-manager.ts";
import { CERTIFICATE_ON_DEMAND, endingTls, secretKeysOf } from "./downstream-tls.ts";
import { peersUnder } from "./trusted-proxies.ts";

type FilterChain = Message<"envoy.config.listener.v3.FilterChain">;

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

const ALPN = ["h2", "http/1.1"];

/** For an HTTP or HTTPS site. */
export function renderChain(site: Site, policy?: ConnectionPolicy): Chain {
  const tls = site.secure && endingTls(site, ALPN, policy?.settings ?? {});
  const chain = httpChain(site, policy, routingByName(chainName(site)), tls);
  return { ...chain, origins: [site.parent, ...chain.origins] };
}

/** The same for every site that shares it, down to its origins, so that a new one changes nothing. */
export function renderSharedChain(sharer: Site, policy?: ConnectionPolicy): Chain {
  const site = sharer.secure ? { ...sharer, hostname: sharedNamesOf(sharer), secrets: [] } : sharer;
  const tls = site.secure && endingTls(site, ALPN, policy?.settings ?? {}, CERTIFICATE_ON_DEMAND);
  return httpChain(site, policy, routingByHash(site.port), tls);
}

function httpChain(
  site: Site,
  policy: ConnectionPolicy | undefined,
  routing: Routing,
  tls: FilterChain | false,
): Chain {
  const { port, secure, hostname } = site;
  const { settings = {}, origins = [] } = policy ?? {};
  const name = chainName(site);
  const byName = secure && hostname !== ANY_HOST && { server_names: [hostname] };
  const chains = peersUnder(settings.trustedProxies, settings.requestId === "Preserve").map(
    ({ ranges, detection }, index): FilterChain => ({
      name: index === 0 ? name : `${name}/proxied`,
      // Chains share their port's statistics: a set for each would be most of a chain's memory.
      filters: [
        connectionManager(listenerName(port), routing, site, {
          ...managerUnder(site, settings),
          ...detection,
        }),
      ],
      ...tls,
      ...((byName || ranges) && { filter_chain_match: { ...byName, source_prefix_ranges: ranges } }),
    }),
  );
  return {
    port,
    bySni: secure,
    body: encode(MESSAGE_OF.listener, { filter_chains: chains }),
    dependsOn: [...routing.dependsOn, ...dependenciesOf(site, policy)],
    origins,
  };
}
