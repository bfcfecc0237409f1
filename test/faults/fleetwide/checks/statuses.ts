import type { Json } from "../../../kit/index.ts";
import type { Cluster } from "../deployment/deployment.ts";
import { objectsIn } from "./from-scratch.ts";

/** The routes whose status does not yet say that their present generation is accepted. */
export async function staleStatuses(cluster: Cluster): Promise<string[]> {
  const routes = await objectsIn(cluster, ["/apis/gateway.networking.k8s.io/v1/httproutes"]);
  return routes.flatMap(({ metadata: { name, generation }, status }) => {
    const accepted = status?.parents[0]?.conditions.find(({ type }: Json) => type === "Accepted");
    const isCurrent = accepted?.status === "True" && accepted.observedGeneration === generation;
    return isCurrent ? [] : `HTTPRoute ${name} is at generation ${generation}: ${JSON.stringify(accepted)}`;
  });
}
