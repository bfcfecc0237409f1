import type { Collection, Filing } from "@chancery/incremental";
import {
  clusterKeyOf,
  type Feature,
  isRouteKind,
  type PolicyTargetRef,
  type RouteKind,
} from "@chancery/model";
import type { Parent } from "../listeners/parents.ts";
import { type Problem, problem } from "../problem.ts";
import { bySeniority } from "../seniority.ts";
import type { Policy, Terms } from "./policy.ts";
import { isGuard, reachOf } from "./scopes.ts";

export interface AttachedTerms extends Terms {
  /** It cannot be honoured on this target. */
  readonly closes: boolean;
}

/** The policies of one object, listener or rule, oldest first. */
export type Layer = readonly AttachedTerms[];

/** By `targetKey`. */
export type Layers = Collection<Layer>;

export const targetKey = (object: string, section?: string): string =>
  section ? `${object}/${section}` : object;

export const objectTargeted = ({ ref }: Policy, { kind, name }: PolicyTargetRef) => ({ ...ref, kind, name });

const takes = (kind: RouteKind, feature: Feature) => reachOf(feature).routes.includes(kind);

function whyUnfit(feature: Feature, policy: Policy, target: PolicyTargetRef, parents: Collection<Parent>) {
  const { kind, sectionName } = target;
  const { routes, routesOnly } = reachOf(feature);
  if (isRouteKind(kind)) {
    return takes(kind, feature)
      ? undefined
      : `is not for ${kind}s; target ${routes.length > 0 ? "an HTTPRoute" : "a Gateway or a listener"}`;
  }
  if (routesOnly) return `is not for ${kind}s; target an HTTPRoute or one of its rules`;
  if (!sectionName || !isGuard(feature)) return undefined;
  const { listeners = [] } = parents.get(clusterKeyOf(objectTargeted(policy, target))) ?? {};
  const listener = listeners.find(({ name }) => name === sectionName);
  if (!listener || listener.routeKinds.every((one) => takes(one, feature))) return undefined;
  return `cannot guard listener ${sectionName}, whose protocol is ${listener.protocol}; use sourceAccess`;
}

/** The features that a policy sets and one of its targets cannot take. */
export const misfitsOn = (target: PolicyTargetRef, policy: Policy, parents: Collection<Parent>): Problem[] =>
  policy.terms.named.flatMap((feature) => {
    const why = !policy.terms.disabled.includes(feature) && whyUnfit(feature, policy, target, parents);
    return why ? problem("Invalid", `spec.${feature}`, why) : [];
  });

export const termsByTarget = (policy: Policy, parents: Collection<Parent>): Iterable<Filing<AttachedTerms>> =>
  new Map(
    policy.targets.map((target) => [
      targetKey(clusterKeyOf(objectTargeted(policy, target)), target.sectionName),
      { ...policy.terms, closes: policy.faults.length > 0 || misfitsOn(target, policy, parents).length > 0 },
    ]),
  );

export const layerOf = (attached: readonly AttachedTerms[]): Layer =>
  attached.toSorted((a, b) => bySeniority(a.seniority, b.seniority));
