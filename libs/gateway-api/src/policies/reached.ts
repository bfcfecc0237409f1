import type { Collection } from "@chancery/incremental";
import { clusterKeyOf, describeRef, isRouteKind, type PolicyTargetRef } from "@chancery/model";
import type { Listener } from "../listeners/listener.ts";
import type { Parent } from "../listeners/parents.ts";
import { type Problem, problem } from "../problem.ts";
import type { Records } from "../records.ts";
import type { AttachedRoute } from "../routes/attachment.ts";
import type { Policy } from "./policy.ts";
import { objectTargeted } from "./targets.ts";

/** A Gateway or ListenerSet through which a policy takes effect. */
export interface Reached {
  readonly parent: Parent;
  readonly listeners: readonly Listener[];
}

export interface ReachSources {
  readonly records: Records;
  readonly parents: Collection<Parent>;
  readonly attachedRoutes: Collection<AttachedRoute>;
}

/** Where a target leads, or why it leads nowhere. */
export function reachedBy(
  target: PolicyTargetRef,
  policy: Policy,
  { records, parents, attachedRoutes }: ReachSources,
): Reached[] | Problem {
  const { kind, sectionName } = target;
  const ref = objectTargeted(policy, target);
  const key = clusterKeyOf(ref);
  const notFound = (text: string) =>
    problem(
      "TargetNotFound",
      `spec.targetRefs[${policy.targets.indexOf(target)}]`,
      `${describeRef(ref)} ${text}`,
    );
  const unknown = () =>
    notFound(
      records.get(key)
        ? "belongs to no Gateway of Chancery's; see its status"
        : "does not exist; create it, or correct the name",
    );
  const isMeant = ({ name }: { readonly name?: string | undefined }) => !sectionName || name === sectionName;

  if (!isRouteKind(kind)) {
    const parent = parents.get(key);
    if (!parent) return unknown();
    const listeners = parent.listeners.filter(isMeant);
    if (sectionName && listeners.length === 0)
      return notFound(`has no listener ${sectionName}; correct sectionName`);
    return [{ parent, listeners }];
  }
  const route = attachedRoutes.get(key);
  if (!route) return unknown();
  if (sectionName && !route.object.spec.rules.some(isMeant)) {
    return notFound(`has no rule named ${sectionName}; name the rule, or correct sectionName`);
  }
  return route.attachments.flatMap((attachment) => {
    const parent = parents.get(clusterKeyOf(attachment.parent));
    const isAttached = ({ name }: Listener) => attachment.listeners.some((one) => one.name === name);
    return parent ? { parent, listeners: parent.listeners.filter(isAttached) } : [];
  });
}
