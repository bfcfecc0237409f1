import type { Collection, Filing } from "@chancery/incremental";
import type { Gateway, ListenerSet, Refusal } from "@chancery/model";
import type { SettledParent } from "../listeners/conflicts.ts";
import { listenerKey } from "../listeners/parents.ts";
import { type Problem, problem, summarise } from "../problem.ts";
import { condition, refused, unless } from "./conditions.ts";
import { listenerStatus, whyNotServed } from "./listener.ts";
import type { Condition, Status } from "./shapes.ts";

/** Groups whose sizes are reported. */
export interface Tallies {
  readonly routesByListener: Collection<readonly unknown[]>;
  readonly listenerSetsByGateway: Collection<readonly unknown[]>;
}

const servesAny = ({ listeners }: SettledParent) => listeners.some(({ served }) => served);

export const listenerSetByGateway = (parent: SettledParent): Filing<true>[] =>
  parent.ref.kind === "ListenerSet" && servesAny(parent) ? [[parent.gateway, true]] : [];

export function gatewayStatus(
  { metadata: { generation }, spec }: Gateway,
  refusal: Refusal | undefined,
  parent: SettledParent,
  tallies: Tallies,
): Status {
  const attachedListenerSets = tallies.listenerSetsByGateway.get(parent.gateway)?.length ?? 0;
  const serves = attachedListenerSets > 0 || servesAny(parent);
  // A listener that only waits for its certificate is reason enough to start proxies.
  const isAccepted = serves || parent.listeners.some(({ conflict, rejection }) => !conflict && !rejection);
  const idle = serves ? undefined : { reason: "Invalid", message: faultOf(parent)?.message ?? "" };
  const conditions = [
    refusal ? refused(refusal) : accepted(isAccepted, parent, generation),
    unless("Programmed", idle ?? unassignedAddresses(spec), generation),
    unless("ResolvedRefs", unresolvedReferences(spec, parent), generation),
  ];
  return { conditions, listeners: listenerStatuses(parent, tallies, generation), attachedListenerSets };
}

export function listenerSetStatus(
  { metadata: { generation } }: ListenerSet,
  refusal: Refusal | undefined,
  parent: SettledParent,
  tallies: Tallies,
): Status {
  const serves = servesAny(parent);
  const conditions = [
    refusal ? refused(refusal) : accepted(serves, parent, generation),
    unless("Programmed", serves ? undefined : faultOf(parent), generation),
  ];
  return { conditions, listeners: listenerStatuses(parent, tallies, generation) };
}

function faultOf({ rejection, listeners }: SettledParent): Problem | undefined {
  const unserved = summarise(listeners.flatMap((listener) => whyNotServed(listener) ?? []));
  return rejection ?? (unserved && { ...unserved, reason: "ListenersNotValid" });
}

function accepted(holds: boolean, parent: SettledParent, generation: number | undefined): Condition {
  const fault = faultOf(parent);
  return fault ? condition("Accepted", holds, fault, generation) : unless("Accepted", undefined, generation);
}

const listenerStatuses = (
  { ref, listeners }: SettledParent,
  tallies: Tallies,
  generation: number | undefined,
) =>
  listeners.map((listener) => {
    const routes = tallies.routesByListener.get(listenerKey(ref, listener.name));
    return listenerStatus(listener, routes?.length ?? 0, generation);
  });

function unassignedAddresses({ addresses }: Gateway["spec"]): Problem | undefined {
  if (!Array.isArray(addresses) || addresses.length === 0) return undefined;
  const text = "is not supported, and the listeners are served on the proxies' own addresses; remove it";
  return problem("AddressNotAssigned", "spec.addresses", text);
}

function unresolvedReferences({ tls }: Gateway["spec"], { listeners }: SettledParent): Problem | undefined {
  if (tls?.backend !== undefined) {
    const text = "TLS to backends is not supported; remove it";
    return problem("InvalidClientCertificateRef", "spec.tls.backend", text);
  }
  const unresolved = summarise(listeners.flatMap(({ unresolved }) => unresolved));
  return unresolved && { ...unresolved, reason: "ListenersNotResolved" };
}
