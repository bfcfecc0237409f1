import type { Explained, QueryOf } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";

export async function explain(_hub: Hub, { url, method }: QueryOf<"explain">): Promise<Explained> {
  return { url, method, served: false, fleets: [] };
}
