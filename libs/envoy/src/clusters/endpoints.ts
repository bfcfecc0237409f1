import { type Backend, type Endpoint, type Endpoints, isPooled, usesTls } from "@chancery/gateway-api";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import { socketAddress } from "../address.ts";
import { clusterName } from "../names.ts";
import { socketLabel } from "./upstream-tls.ts";

const lbEndpoints = (endpoints: readonly Endpoint[], metadata?: Message<"envoy.config.core.v3.Metadata">) =>
  endpoints.map(({ address, port }) => ({
    endpoint: { address: socketAddress(address, port) },
    ...(metadata && { metadata }),
  }));

export const loadAssignment = (
  name: string,
  endpoints: readonly Endpoint[],
): Message<typeof MESSAGE_OF.endpoints> => ({
  cluster_name: name,
  endpoints: endpoints.length > 0 ? [{ lb_endpoints: lbEndpoints(endpoints) }] : [],
});

/** An empty assignment is still sent: Envoy ignores a removal, and a new cluster would wait for ever. */
export function renderEndpoints(backend: Backend, { localities, origins }: Endpoints): RenderedResource {
  const name = clusterName(backend);
  const content = isPooled(backend)
    ? byLocality(name, localities, usesTls(backend))
    : { body: encode(MESSAGE_OF.endpoints, loadAssignment(name, localities[0]?.endpoints ?? [])) };
  return { type: "endpoints", name, ...content, dependsOn: [], origins: origins.toSorted() };
}

/** Each cluster's part is encoded at both priorities, for the edge to pick by where a proxy is. */
function byLocality(
  name: string,
  all: Endpoints["localities"],
  isLabelled: boolean,
): Pick<RenderedResource, "body" | "localities"> {
  const localities = all.map(({ cluster, endpoints }) => {
    const lb_endpoints = lbEndpoints(endpoints, isLabelled ? socketLabel(cluster) : undefined);
    const locality = { locality: { region: cluster }, lb_endpoints };
    const at = (priority: number) =>
      encode(MESSAGE_OF.endpoints, { cluster_name: name, endpoints: [{ ...locality, priority }] });
    return { cluster, near: at(0), far: at(1) };
  });
  return { body: Buffer.concat(localities.map(({ near }) => near)), localities };
}
