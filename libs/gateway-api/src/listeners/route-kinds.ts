import { GATEWAY_GROUP, type Listener, type RouteKind } from "@chancery/model";
import { type Problem, problem } from "../problem.ts";
import { PROTOCOLS, type Protocol } from "./protocols.ts";

/** The kinds of route that a listener takes: those of its protocol, or as many of them as it lists. */
export function routeKindsOf(
  { allowedRoutes: { kinds } }: Listener,
  protocol: Protocol | undefined,
  field: string,
): { readonly routeKinds: readonly RouteKind[]; readonly invalid: readonly Problem[] } {
  const possible: readonly RouteKind[] = protocol ? PROTOCOLS[protocol].routeKinds : [];
  const listed = kinds.map(({ group, kind }) =>
    possible.find((one) => group === GATEWAY_GROUP && kind === one),
  );
  const text = `this listener can take ${possible.join(" and ") || "no routes"}; remove this kind, or change the protocol`;
  return {
    routeKinds: kinds.length === 0 ? possible : possible.filter((kind) => listed.includes(kind)),
    invalid: listed.flatMap((kind, index) =>
      kind ? [] : problem("InvalidRouteKinds", `${field}.allowedRoutes.kinds[${index}]`, text),
    ),
  };
}
