// From the status that an object has and the one that we want, the one to write. Others' entries stay.
import { CONTROLLER_NAME, type ParentRef, withStandardKind } from "@chancery/model";
import { type Condition, mergeConditions, PROXIES_ACCEPTED, spliceIn } from "./conditions.ts";

interface Conditioned {
  readonly conditions: readonly Condition[];
}

interface RouteParent extends Conditioned {
  readonly parentRef: ParentRef;
  readonly controllerName: string;
}

export interface Status extends Partial<Conditioned> {
  readonly listeners?: readonly (Conditioned & { readonly name: string })[];
  readonly parents?: readonly RouteParent[];
}

function idOfRef(parentRef: ParentRef): string {
  const { group, kind, namespace, name, sectionName, port } = withStandardKind(parentRef);
  return JSON.stringify([group, kind, namespace, name, sectionName, port]);
}

const idOf = ({ parentRef }: RouteParent): string => idOfRef(parentRef);
const isOurs = ({ controllerName }: RouteParent): boolean => controllerName === CONTROLLER_NAME;

export function merge(stored: Status, wanted: Status, time: string): Status {
  const over = <Part extends Conditioned>(before: Partial<Conditioned> | undefined, part: Part): Part => ({
    ...part,
    conditions: mergeConditions(before?.conditions, part.conditions, time),
  });
  const { conditions, listeners = stored.listeners && [], parents } = wanted;
  const storedListener = (name: string) => stored.listeners?.find((listener) => listener.name === name);
  const storedParent = (id: string) =>
    stored.parents?.find((parent) => isOurs(parent) && idOf(parent) === id);
  const ourParents = parents?.map((parent) => over(storedParent(idOf(parent)), parent));
  return {
    ...stored,
    ...wanted,
    ...(conditions && over(stored, { conditions })),
    ...(listeners && {
      listeners: listeners.map((listener) => over(storedListener(listener.name), listener)),
    }),
    ...(ourParents && { parents: spliceIn(stored.parents ?? [], ourParents, { idOf, isOurs }) }),
  };
}

/** Removes our entries for the parents that a route no longer names. */
export function withoutStaleParents(status: Status, named: readonly ParentRef[]): Status {
  const ids = new Set(named.map(idOfRef));
  const parents = status.parents?.filter((parent) => !isOurs(parent) || ids.has(idOf(parent)));
  return { ...status, ...(parents && { parents }) };
}

/** The standard conditions bear no controller's name, and may already be our successor's, so they stay. */
export function withoutOurs(status: Status): Status {
  const conditions = status.conditions?.filter(({ type }) => type !== PROXIES_ACCEPTED);
  return { ...withoutStaleParents(status, []), ...(conditions && { conditions }) };
}
