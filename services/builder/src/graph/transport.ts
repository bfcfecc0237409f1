import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import type { Policies } from "./policies.ts";
import type { Routes } from "./routes.ts";

export type Transport = ReturnType<typeof declareTransport>;

/** TLSRoutes, TCPRoutes and UDPRoutes compete for hosts, and each host is forwarded as its winner says. */
export function declareTransport(
  graph: Graph,
  inputs: Inputs,
  { sites }: Parents,
  { inheritances }: Policies,
  { attachedRoutes, ruleLayers }: Routes,
) {
  const transportRoutes = graph.map(attachedRoutes, (route) =>
    api.isOfKind(route, "TLSRoute", "TCPRoute", "UDPRoute")
      ? api.resolveTransportRoute(route, inputs)
      : undefined,
  );
  const contenders = graph.group(transportRoutes, (route) => api.contenderByHost(route, sites));
  const forwardings = graph.map(contenders, (all) =>
    api.forwardingOf(all, { ...inputs, inheritances, ruleLayers }),
  );
  return { transportRoutes, forwardings };
}
