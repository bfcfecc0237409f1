import type { Collection } from "@chancery/incremental";
import {
  type AnyRoute,
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  isRoute,
  type ParentRef,
  type RouteKind,
  resolveReference,
} from "@chancery/model";
import { intersect, type NameSet } from "../hostnames.ts";
import type { Listener } from "../listeners/listener.ts";
import { listenerIdentity, type Parent } from "../listeners/parents.ts";
import { admitsNamespace } from "../namespaces.ts";
import { type Problem, problem } from "../problem.ts";
import type { ClusterRecord, Records } from "../records.ts";

export interface Placement {
  readonly parent: ClusterObjectRef;
  readonly fleet: string;
  readonly listeners: readonly AttachedListener[];
}

/** What came of one `parentRef` that names a parent of ours. */
export interface Attachment extends Placement {
  readonly parentRef: ParentRef;
  readonly listeners: readonly (AttachedListener & Pick<Listener, "protocol" | "endsTls">)[];
  /** Why it has no listeners. */
  readonly rejection: Problem | undefined;
  /** Those of the route's host names that only the hub file keeps from being served. */
  readonly barred: readonly string[];
}

interface AttachedListener {
  readonly name: string;
  readonly identity: string;
  readonly port: number;
  /** The names that the listener and the route have in common. */
  readonly hostnames: NameSet;
  /** The same, were the listener not narrowed by the hub file. These rank the route. */
  readonly written: NameSet;
  /** Its own settings cannot be honoured, so no other cluster's copy of it may serve the route. */
  readonly isClosed: boolean;
}

export interface AttachedRoute<K extends RouteKind = RouteKind> {
  readonly ref: ClusterObjectRef;
  readonly object: Extract<AnyRoute, { kind: K }>;
  readonly attachments: readonly Attachment[];
}

export const isOfKind = <K extends RouteKind>(
  route: AttachedRoute,
  ...kinds: K[]
): route is AttachedRoute & AttachedRoute<K> => kinds.some((kind) => kind === route.object.kind);

/** Gives undefined for a route with no parent of ours. */
export function attachRoute(
  { ref, object }: ClusterRecord,
  { records, parents }: { readonly records: Records; readonly parents: Collection<Parent> },
): AttachedRoute | undefined {
  if (!isRoute(object)) return undefined;
  const attachments = object.spec.parentRefs.flatMap((parentRef, index): Attachment[] => {
    const target =
      resolveReference(parentRef, "Gateway", ref.namespace) ??
      resolveReference(parentRef, "ListenerSet", ref.namespace);
    const parent = target && parents.get(clusterKeyOf({ cluster: ref.cluster, ...target }));
    if (!parent) return [];
    const outcome = attach(object, parentRef, `spec.parentRefs[${index}]`, parent, records);
    return [{ parentRef, parent: parent.ref, fleet: parent.fleet, ...outcome }];
  });
  return attachments.length > 0 ? { ref, object, attachments } : undefined;
}

function attach(
  { kind, metadata: { namespace }, spec }: AnyRoute,
  { sectionName, port }: ParentRef,
  field: string,
  parent: Parent,
  records: Records,
): Pick<Attachment, "listeners" | "rejection" | "barred"> {
  const reject = (reason: string, text: string) => ({
    listeners: [],
    barred: [],
    rejection: problem(reason, field, `${describeRef(parent.ref)} ${text}`),
  });
  if (parent.rejection) return reject("NoMatchingParent", "is not accepted; see its status");

  const named = parent.listeners.filter(
    (listener) =>
      listener.name === (sectionName ?? listener.name) && listener.port === (port ?? listener.port),
  );
  if (named.length === 0) {
    const wanted = [sectionName && `named ${sectionName}`, port && `on port ${port}`].filter(Boolean);
    return reject("NoMatchingParent", `has no listener ${wanted.join(" ")}; correct sectionName or port`);
  }

  const ofKind = named.filter(({ routeKinds }) => routeKinds.includes(kind));
  if (ofKind.length === 0) {
    const text = `takes no ${kind}s there; name a listener whose protocol and allowedRoutes.kinds take them`;
    return reject("NotAllowedByListeners", text);
  }
  const allowed = ofKind.filter(({ allowedNamespaces }) =>
    admitsNamespace(parent.ref, allowedNamespaces, namespace, records),
  );
  if (allowed.length === 0) {
    const text = `takes no ${kind}s from namespace ${namespace} there; widen the listener's allowedRoutes`;
    return reject("NotAllowedByListeners", text);
  }

  const wanted = "hostnames" in spec ? spec.hostnames : [];
  const listeners = allowed.flatMap((listener) => {
    const { name, port, protocol, endsTls, hostname, claimed, rejection } = listener;
    const hostnames = intersect(claimed, wanted);
    if (hostnames.length === 0) return [];
    const [identity, written] = [listenerIdentity(parent.ref, listener), intersect([hostname], wanted)];
    return { name, identity, port, protocol, endsTls, hostnames, written, isClosed: rejection !== undefined };
  });
  const barred = wanted.filter(
    (name) =>
      allowed.every(({ claimed }) => intersect(claimed, [name]).length === 0) &&
      allowed.some(({ hostname }) => intersect([hostname], [name]).length > 0),
  );
  if (listeners.length > 0) return { listeners, barred, rejection: undefined };
  const text =
    barred.length > 0
      ? `may not serve ${barred.join(", ")} from this cluster; allow it in the hub file`
      : "has no listener there for any of spec.hostnames; correct them, or add a listener";
  return reject("NoMatchingListenerHostname", text);
}
