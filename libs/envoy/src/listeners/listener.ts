import type { ConnectionPolicy, Resolved } from "@chancery/gateway-api";
import type { Group } from "@chancery/incremental";
import { encode, pack } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import { socketAddress } from "../address.ts";
import { bare, join } from "../fragment.ts";
import { listenerName } from "../names.ts";
import type { Chain } from "./chain.ts";

const TLS_INSPECTOR = {
  name: "tls-inspector",
  typed_config: pack("envoy.extensions.filters.listener.tls_inspector.v3.TlsInspector", {}),
};

const proxyProtocolFilter = ({ optional }: Resolved["proxyProtocol"]) => ({
  name: "proxy-protocol",
  typed_config: pack("envoy.extensions.filters.listener.proxy_protocol.v3.ProxyProtocol", {
    allow_requests_without_proxy_protocol: optional,
  }),
});

const NOTHING = new Uint8Array();

export function renderListener(
  chains: Group<Chain>,
  bindAddress: string,
  policy?: ConnectionPolicy,
): RenderedResource {
  const [{ port, bySni, body: plainChain }] = chains;
  const name = listenerName(port);
  const { proxyProtocol } = policy?.settings ?? {};
  // A change to any of these fields drains the whole port, so none depends on the hosts.
  const head = encode(MESSAGE_OF.listener, {
    name,
    address: socketAddress(bindAddress, port),
    per_connection_buffer_limit_bytes: { value: 32 * 1024 },
    listener_filters: [
      ...(proxyProtocol ? [proxyProtocolFilter(proxyProtocol)] : []),
      ...(bySni ? [TLS_INSPECTOR] : []),
    ],
  });
  // Plain sites share one chain, and each adds only its origin.
  const fragments = bySni
    ? chains
    : [bare(plainChain), ...chains.map((chain) => ({ ...chain, body: NOTHING }))];
  return {
    type: "listener",
    name,
    ...join([{ ...bare(head), origins: policy?.origins ?? [] }, ...fragments]),
  };
}
