import {
  CONTROLLER_NAME,
  GATEWAY_GROUP,
  type ObjectRef,
  type ParentRef,
  withStandardKind,
} from "@chancery/model";
import type { LiveObject, Statuses } from "@chancery/source";
import { isUnattributed, type Report } from "./reports.ts";

type Objects = Pick<Statuses, "get">;

/** A fact that one side does not know is no disagreement: a directory has neither uids nor generations. */
const agree = <T>(a: T | undefined, b: T | undefined): boolean =>
  a === undefined || b === undefined || a === b;

/** Whether a report is about this very object, as it is now, and the object is ours to write on. */
export function applies(report: Report, object: LiveObject, objects: Objects): boolean {
  if (!agree(report.uid, object.uid) || !agree(report.generation, object.generation)) return false;
  return !isUnattributed(report) || isOurs(object, objects);
}

/** Those of an object's parents that lead to a class of ours. */
export function ourParentRefs({ ref, lineage }: LiveObject, objects: Objects): ParentRef[] {
  return (lineage?.parentRefs ?? []).filter((parentRef) => {
    const { group, kind, namespace = ref.namespace, name } = withStandardKind(parentRef);
    const isParent = kind === "Gateway" || (kind === "ListenerSet" && ref.kind !== "ListenerSet");
    return group === GATEWAY_GROUP && isParent && namesOurs({ kind, namespace, name }, objects);
  });
}

export function isOurs(object: LiveObject, objects: Objects): boolean {
  // All that is in a directory is meant for us.
  if (!object.lineage) return true;
  const { controllerName, gatewayClassName } = object.lineage;
  if (controllerName !== undefined) return controllerName === CONTROLLER_NAME;
  if (gatewayClassName === undefined) return ourParentRefs(object, objects).length > 0;
  return namesOurs({ kind: "GatewayClass", namespace: "", name: gatewayClassName }, objects);
}

function namesOurs(ref: ObjectRef, objects: Objects): boolean {
  const object = objects.get(ref);
  return object !== undefined && isOurs(object, objects);
}
