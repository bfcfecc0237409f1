import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { Built } from "./built.ts";
import { write } from "./writes.ts";

export const inCluster = (cluster: string, ...manifests: object[]) =>
  manifests.map((manifest) => write(manifest, cluster));

/** The global fleet `world`, by its members' allowed names. `east`, `west` and `rogue` all ask to be in it. */
export function world(allowed: Record<string, string[]>, ...objects: object[]): Built {
  const built = new Built();
  const members = Object.entries(allowed).map(([cluster, hostnames]) => ({ cluster, hostnames }));
  built.graph.setGlobalFleets([{ name: "world", members }]);
  const asking = ["east", "west", "rogue"].flatMap((name) =>
    inCluster(name, fleet("world", "Global"), classOf("world")),
  );
  built.apply(...asking, ...objects);
  return built;
}

/** For each route of a host on port 80, its Envoy clusters and their percentages, or its status. */
export function destinations(built: Built, hostname: string): string[] {
  const host = built.message("routes", "port-80").virtual_hosts?.find(({ name }) => name === hostname);
  return (host?.routes ?? []).map(({ route, direct_response }) => {
    const shares = route?.weighted_clusters?.clusters?.map(
      ({ name, weight }) => [name, weight?.value ?? 0] as const,
    );
    const total = shares?.reduce((sum, [, weight]) => sum + weight, 0) ?? 1;
    const split = shares
      ?.map(([name, weight]) => `${Math.round((100 * weight) / total)}% ${name}`)
      .join(", ");
    return split ?? route?.cluster ?? `${direct_response?.status}`;
  });
}
