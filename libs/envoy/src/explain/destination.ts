import { isPatchKey } from "@chancery/model";
import { decode } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import { UNRESOLVED_CLUSTER } from "../names.ts";
import type { Destination, Resources } from "./journey.ts";

export const percent = (fraction: number): string => `${Number((100 * fraction).toPrecision(3))}%`;

function endpointsOf(cluster: Uint8Array, resources: Resources): string[] {
  const { name = "", eds_cluster_config, load_assignment } = decode(MESSAGE_OF.cluster, cluster);
  const body = resources({ type: "endpoints", name: eds_cluster_config?.service_name || name })?.body;
  const { endpoints: localities = [] } =
    load_assignment ?? (body && decode(MESSAGE_OF.endpoints, body)) ?? {};
  return localities
    .flatMap(({ lb_endpoints = [] }) => lb_endpoints)
    .map(({ endpoint }) => {
      const { address = "", port_value } = endpoint?.address?.socket_address ?? {};
      return `${address.includes(":") ? `[${address}]` : address}:${port_value}`;
    });
}

export function destinationOf(
  cluster: string,
  weight: number,
  resources: Resources,
  ifUnresolved = 500,
): Destination {
  const stored = resources({ type: "cluster", name: cluster });
  if (!stored?.origins.length) return { cluster, services: [], weight, status: ifUnresolved, endpoints: [] };
  const services = stored.origins.filter((origin) => !isPatchKey(origin));
  const endpoints = endpointsOf(stored.body, resources);
  return { cluster, services, weight, status: endpoints.length > 0 ? undefined : 503, endpoints };
}

/** Empty if none is resolved. A cluster that has no Service is an EnvoyPatch's. */
export function namesOf(destinations: readonly Destination[]): string {
  const services = destinations.flatMap(({ services: [one] }) => one?.split("/").slice(2).join("/") ?? []);
  const added = destinations.filter(
    ({ services, cluster }) => services.length === 0 && cluster !== UNRESOLVED_CLUSTER,
  );
  const names = added.map(({ cluster }) => `cluster ${cluster}`);
  return [...(services.length > 0 ? [`Service ${services.join(", ")}`] : []), ...names].join(", ");
}

export const weightOf = (destinations: readonly Destination[]): number =>
  destinations.reduce((sum, { weight }) => sum + weight, 0);
