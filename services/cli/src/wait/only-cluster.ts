import type { Hub } from "../hub/client.ts";

/**
 * A source does not say which cluster it is, and among several the hub may hold another's identical copy of an
 * object. Undefined until a cluster has joined.
 */
export async function onlyClusterOf(hub: Hub): Promise<string | undefined> {
  const names = (await hub.ask("status")).clusters.map(({ name }) => name);
  if (names.length <= 1) return names[0];
  throw new Error(`the hub knows the clusters ${names.join(", ")}; say which this source is with --cluster`);
}
