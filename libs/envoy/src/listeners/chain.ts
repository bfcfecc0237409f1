import { ANY_HOST, type Site } from "@chancery/gateway-api";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, resourceKey } from "@chancery/xds";
import type { Fragment } from "../fragment.ts";
import { chainName, listenerName } from "../names.ts";
import { connectionManager } from "./connection-manager.ts";
import { endingTls, secretKeysOf } from "./downstream-tls.ts";

/** A part of a port's listener. All plain HTTP sites of a port give the same bytes. */
export interface Chain extends Fragment {
  readonly port: number;
  /** Its port's chains are told apart by the server name that a client asks for. */
  readonly bySni: boolean;
}

/** For an HTTP or HTTPS site. */
export function renderChain(site: Site): Chain {
  const { port, secure, hostname, parent } = site;
  const name = chainName(site);
  const chain: Message<"envoy.config.listener.v3.FilterChain"> = {
    name,
    // Chains share their port's statistics: a set for each would be most of a chain's memory.
    filters: [connectionManager(listenerName(port), name, site)],
    ...(secure && endingTls(site, ["h2", "http/1.1"])),
    ...(secure && hostname !== ANY_HOST && { filter_chain_match: { server_names: [hostname] } }),
  };
  return {
    port,
    bySni: secure,
    body: encode(MESSAGE_OF.listener, { filter_chains: [chain] }),
    dependsOn: [resourceKey({ type: "routes", name }), ...secretKeysOf(site)],
    origins: [parent],
  };
}
