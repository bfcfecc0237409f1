import { ANY_HOST, type Site } from "@chancery/gateway-api";
import { encode, type Message, pack } from "@chancery/proto";
import { MESSAGE_OF, resourceKey, secretName } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { seconds } from "../duration.ts";
import type { Fragment } from "../fragment.ts";
import { chainName, listenerName } from "../names.ts";
import { connectionManager } from "./connection-manager.ts";

/** A site's part of its port's listener. All plain sites of a port give the same bytes. */
export interface Chain extends Fragment {
  readonly port: number;
  readonly secure: boolean;
}

export function renderChain(site: Site): Chain {
  const { port, secure, hostname, parent } = site;
  const name = chainName(site);
  const secrets = site.secrets.map(secretName);
  const chain: Message<"envoy.config.listener.v3.FilterChain"> = {
    name,
    // Chains share their port's statistics: a set for each would be most of a chain's memory.
    filters: [connectionManager(listenerName(port), name)],
    ...(secure && { transport_socket: tls(secrets), transport_socket_connect_timeout: seconds(30) }),
    ...(secure && hostname !== ANY_HOST && { filter_chain_match: { server_names: [hostname] } }),
  };
  return {
    port,
    secure,
    body: encode(MESSAGE_OF.listener, { filter_chains: [chain] }),
    dependsOn: [
      resourceKey({ type: "routes", name }),
      ...secrets.map((name) => resourceKey({ type: "secret", name })),
    ],
    origins: [parent],
  };
}

const tls = (secrets: readonly string[]): Message<"envoy.config.core.v3.TransportSocket"> => ({
  name: "tls",
  typed_config: pack("envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext", {
    common_tls_context: {
      alpn_protocols: ["h2", "http/1.1"],
      tls_certificate_sds_secret_configs: secrets.map((name) => ({ name, sds_config: ADS })),
    },
  }),
});
