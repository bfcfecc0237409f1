import { decode } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import type { Destination, Resources } from "./journey.ts";

export const percent = (fraction: number): string => `${Number((100 * fraction).toPrecision(3))}%`;

function endpointsOf(name: string, resources: Resources): string[] {
  const body = resources({ type: "endpoints", name })?.body;
  const localities = (body && decode(MESSAGE_OF.endpoints, body).endpoints) ?? [];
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
  const services = resources({ type: "cluster", name: cluster })?.origins ?? [];
  if (services.length === 0) return { cluster, services, weight, status: ifUnresolved, endpoints: [] };
  const endpoints = endpointsOf(cluster, resources);
  return { cluster, services, weight, status: endpoints.length > 0 ? undefined : 503, endpoints };
}

export const namesOf = (destinations: readonly Destination[]): string =>
  destinations.flatMap(({ services: [service] }) => service?.split("/").slice(2).join("/") ?? []).join(", ");

export const weightOf = (destinations: readonly Destination[]): number =>
  destinations.reduce((sum, { weight }) => sum + weight, 0);
