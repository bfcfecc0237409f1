import { decode, type Message } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import type { Destination, Journey, Resources } from "./journey.ts";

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

function destinationOf(cluster: string, weight: number, resources: Resources): Destination {
  const services = resources({ type: "cluster", name: cluster })?.origins ?? [];
  if (services.length === 0) return { cluster, services, weight, status: 500, endpoints: [] };
  const endpoints = endpointsOf(cluster, resources);
  return { cluster, services, weight, status: endpoints.length > 0 ? undefined : 503, endpoints };
}

const namesOf = (destinations: readonly Destination[]): string =>
  destinations.flatMap(({ services: [service] }) => service?.split("/").slice(2).join("/") ?? []).join(", ");

const weightOf = (destinations: readonly Destination[]): number =>
  destinations.reduce((sum, { weight }) => sum + weight, 0);

export function forwarded(
  action: Message<"envoy.config.route.v3.RouteAction">,
  resources: Resources,
): Journey {
  const shares = action.weighted_clusters?.clusters ?? [{ name: action.cluster, weight: { value: 1 } }];
  const destinations = shares.map(({ name = "", weight }) =>
    destinationOf(name, weight?.value ?? 0, resources),
  );
  const working = destinations.filter(({ status }) => status === undefined);
  if (working.length === 0) {
    const summary = `Answered with 503: Service ${namesOf(destinations)} has no ready endpoint.`;
    return { outcome: "no-endpoints", status: 503, summary, destinations };
  }
  const failures = [
    { status: 500, why: "a backend is unresolved" },
    { status: 503, why: "a backend has no ready endpoint" },
  ].flatMap(({ status, why }) => {
    const share = weightOf(destinations.filter((one) => one.status === status)) / weightOf(destinations);
    return share > 0
      ? `; ${Number((100 * share).toPrecision(3))}% of requests get ${status}, since ${why}`
      : [];
  });
  return {
    outcome: "forwarded",
    summary: `Forwarded to Service ${namesOf(working)}${failures.join("")}.`,
    destinations,
  };
}
