import { CONTROLLER_NAME, isRouteKind, type Kind, type ParentRef } from "@chancery/model";
import type { Condition } from "./conditions.ts";
import type { Status } from "./merge.ts";
import { proxiesAccepted } from "./proxies-accepted.ts";
import type { Report } from "./reports.ts";

const POLICY_KINDS: readonly Kind[] = ["BackendTLSPolicy", "TrafficPolicy", "EnvoyPatch"];

/** Our share of an object's status. `ourParents` is undefined where the source cannot name them. */
export function wantedStatus(
  kind: Kind,
  report: Report,
  ourParents: readonly ParentRef[] | undefined,
): Status {
  const { status } = report;
  if (kind === "GatewayClass") return status;
  const withOurs = (conditions: readonly Condition[] = []) => [
    ...conditions,
    proxiesAccepted(report, conditions),
  ];
  const eachWithOurs = <Entry extends { conditions: readonly Condition[] }>(entries: readonly Entry[]) =>
    entries.map((entry) => ({ ...entry, conditions: withOurs(entry.conditions) }));
  if (status.parents) return { parents: eachWithOurs(status.parents) };
  if (status.ancestors) return { ancestors: eachWithOurs(status.ancestors) };
  // A policy has no conditions of its own, and one that cannot be read has no known ancestor. An Event tells why.
  if (POLICY_KINDS.includes(kind) && ourParents) return {};
  const conditions = withOurs(status.conditions);
  if (!isRouteKind(kind) || !ourParents) return { ...status, conditions };
  // The builder could not read this route. A route has no conditions of its own, so each parent tells why.
  return {
    parents: ourParents.map((parentRef) => ({ parentRef, controllerName: CONTROLLER_NAME, conditions })),
  };
}
