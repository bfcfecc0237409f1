import { PUBLIC_TRUST, type PublicHost } from "@chancery/gateway-api";
import { encode } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { seconds } from "../duration.ts";
import { authorityName } from "../names.ts";
import { trustName } from "../trust.ts";
import { secure } from "./upstream-tls.ts";

export function renderPublicCluster(host: PublicHost): RenderedResource {
  const { hostname, port } = host;
  const name = authorityName(host);
  const address = { socket_address: { address: hostname, port_value: port } };
  const body = encode(MESSAGE_OF.cluster, {
    name,
    type: "LOGICAL_DNS",
    dns_lookup_family: "ALL",
    // A name that does not resolve must not hold up the fleet's other clusters.
    wait_for_warm_on_init: { value: false },
    connect_timeout: seconds(5),
    load_assignment: { cluster_name: name, endpoints: [{ lb_endpoints: [{ endpoint: { address } }] }] },
    transport_socket: secure(
      { protocol: "http1" },
      { sni: hostname, names: [{ type: "DNS", value: hostname }], trust: PUBLIC_TRUST, minVersion: "1.2" },
    ),
  });
  const dependsOn = [resourceKey({ type: "secret", name: trustName(PUBLIC_TRUST) })];
  return { type: "cluster", name, body, dependsOn, origins: [] };
}
