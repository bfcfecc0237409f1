import type { Backend, Endpoints } from "@chancery/gateway-api";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import { socketAddress } from "../address.ts";
import { clusterName } from "../names.ts";

export const loadAssignment = (
  name: string,
  endpoints: Endpoints["endpoints"],
): Message<typeof MESSAGE_OF.endpoints> => {
  const lb_endpoints = endpoints.map(({ address, port }) => ({
    endpoint: { address: socketAddress(address, port) },
  }));
  return { cluster_name: name, endpoints: lb_endpoints.length > 0 ? [{ lb_endpoints }] : [] };
};

/** An empty assignment is still sent: Envoy ignores a removal, and a new cluster would wait for ever. */
export function renderEndpoints(backend: Backend, { endpoints, origins }: Endpoints): RenderedResource {
  const name = clusterName(backend);
  const body = encode(MESSAGE_OF.endpoints, loadAssignment(name, endpoints));
  return { type: "endpoints", name, body, dependsOn: [], origins: origins.toSorted() };
}
