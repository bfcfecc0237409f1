import type { Collection, Graph, Group } from "@chancery/incremental";
import type { RenderedResource } from "@chancery/xds";

export interface FleetResource {
  readonly fleet: string;
  readonly resource: RenderedResource;
}

export const within = (
  { fleet }: { fleet: string },
  resource: RenderedResource | undefined,
): FleetResource | undefined => resource && { fleet, resource };

/** For groups whose members are all alike. */
export const firstOf = <V>(graph: Graph, groups: Collection<Group<V>>): Collection<V> =>
  graph.map(groups, ([member]) => member);
