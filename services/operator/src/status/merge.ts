// From the status that an object has and the one that we want, the one to write. Others' entries stay.
import { CONTROLLER_NAME, type ParentRef, withStandardKind } from "@chancery/model";
import { type Condition, mergeConditions, PROXIES_ACCEPTED, spliceIn } from "./conditions.ts";

interface Conditioned {
  readonly conditions: readonly Condition[];
}

/** One controller's word on a route's parent, or on a policy's ancestor. */
interface Signed extends Conditioned {
  readonly controllerName: string;
}

type RouteParent = Signed & { readonly parentRef: ParentRef };
type Ancestor = Signed & { readonly ancestorRef: ParentRef };

/** The API server refuses a longer list, and the Gateway API has the latecomer go without. */
const MAX_ENTRIES = { parents: 32, ancestors: 16 };

export interface Status extends Partial<Conditioned> {
  readonly listeners?: readonly (Conditioned & { readonly name: string })[];
  readonly parents?: readonly RouteParent[];
  readonly ancestors?: readonly Ancestor[];
  readonly addresses?: readonly { readonly type: string; readonly value: string }[];
}

function idOfRef(parentRef: ParentRef): string {
  const { group, kind, namespace, name, sectionName, port } = withStandardKind(parentRef);
  return JSON.stringify([group, kind, namespace, name, sectionName, port]);
}

const idOf = (entry: RouteParent | Ancestor): string =>
  idOfRef("parentRef" in entry ? entry.parentRef : entry.ancestorRef);
const isOurs = ({ controllerName }: Signed): boolean => controllerName === CONTROLLER_NAME;

export function merge(stored: Status, wanted: Status, time: string): Status {
  const over = <Part extends Conditioned>(before: Partial<Conditioned> | undefined, part: Part): Part => ({
    ...part,
    conditions: mergeConditions(before?.conditions, part.conditions, time),
  });
  const among = <Entry extends RouteParent | Ancestor>(
    before: readonly Entry[] = [],
    ours: readonly Entry[],
  ) => {
    const known = new Map(before.filter(isOurs).map((entry) => [idOf(entry), entry]));
    const stamped = ours.map((entry) => over(known.get(idOf(entry)), entry));
    return spliceIn<Entry>(before, stamped, { idOf, isOurs });
  };
  const { conditions, listeners = stored.listeners && [], parents, ancestors } = wanted;
  const storedListener = (name: string) => stored.listeners?.find((listener) => listener.name === name);
  return {
    ...stored,
    ...wanted,
    ...(conditions && over(stored, { conditions })),
    ...(listeners && {
      listeners: listeners.map((listener) => over(storedListener(listener.name), listener)),
    }),
    ...(parents && { parents: among(stored.parents, parents).slice(0, MAX_ENTRIES.parents) }),
    ...(ancestors && { ancestors: among(stored.ancestors, ancestors).slice(0, MAX_ENTRIES.ancestors) }),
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
  const ancestors = status.ancestors?.filter((ancestor) => !isOurs(ancestor));
  return {
    ...withoutStaleParents(status, []),
    ...(conditions && { conditions }),
    ...(ancestors && { ancestors }),
  };
}
