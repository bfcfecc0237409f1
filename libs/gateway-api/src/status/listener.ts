import { GATEWAY_GROUP } from "@chancery/model";
import type { SettledListener } from "../listeners/conflicts.ts";
import { type Problem, summarise } from "../problem.ts";
import { condition, onlyIf, unless } from "./conditions.ts";
import type { ListenerStatus } from "./shapes.ts";

const NO_CONFLICTS = { reason: "NoConflicts", message: "" };

export function whyNotServed({
  served,
  conflict,
  rejection,
  unresolved,
}: SettledListener): Problem | undefined {
  if (served) return undefined;
  return conflict ?? { reason: "Invalid", message: (rejection ?? summarise(unresolved))?.message ?? "" };
}

export function listenerStatus(
  listener: SettledListener,
  { attachedRoutes, overlap }: { readonly attachedRoutes: number; readonly overlap: Problem | undefined },
  generation: number | undefined,
): ListenerStatus {
  const { name, routeKinds, conflict, rejection, unresolved } = listener;
  return {
    name,
    supportedKinds: routeKinds.map((kind) => ({ group: GATEWAY_GROUP, kind })),
    attachedRoutes,
    conditions: [
      unless("Accepted", conflict ?? rejection, generation),
      unless("Programmed", whyNotServed(listener), generation),
      unless("ResolvedRefs", summarise(unresolved), generation),
      condition("Conflicted", conflict !== undefined, conflict ?? NO_CONFLICTS, generation),
      ...onlyIf("OverlappingTLSConfig", overlap, generation),
    ],
  };
}
