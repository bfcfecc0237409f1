import type { Collection, Filing } from "@chancery/incremental";
import type { Gateway, ListenerSet, Refusal } from "@chancery/model";
import type { Client } from "../backends/client.ts";
import type { SettledParent } from "../listeners/conflicts.ts";
import { type OverlapSources, overlapOf } from "../listeners/overlaps.ts";
import { listenerKey } from "../listeners/parents.ts";
import { type Problem, problem, summarise } from "../problem.ts";
import { condition, onlyIf, refused, unless } from "./conditions.ts";
import { listenerStatus, whyNotServed } from "./listener.ts";
import type { Condition, Status } from "./shapes.ts";

export interface ParentStatusSources extends OverlapSources {
  readonly clients: Collection<Client>;
  /** Of this and the next, only the sizes are reported. */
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
  sources: ParentStatusSources,
): Status {
  const attachedListenerSets = sources.listenerSetsByGateway.get(parent.gateway)?.length ?? 0;
  const serves = attachedListenerSets > 0 || servesAny(parent);
  // A listener that only waits for its certificate is reason enough to start proxies.
  const isAccepted = serves || parent.listeners.some(({ conflict, rejection }) => !conflict && !rejection);
  const idle = serves ? undefined : { reason: "Invalid", message: faultOf(parent)?.message ?? "" };
  const misplacement = faultOfPlacement(spec);
  const verdict = misplacement
    ? unless("Accepted", misplacement, generation)
    : accepted(isAccepted, parent, generation);
  const conditions = [
    refusal ? refused(refusal) : verdict,
    unless("Programmed", idle, generation),
    unless("ResolvedRefs", unresolvedReferences(sources.clients.get(parent.gateway), parent), generation),
    ...onlyIf("InsecureFrontendValidationMode", insecureFallback(spec), generation),
  ];
  return { conditions, listeners: listenerStatuses(parent, sources, generation), attachedListenerSets };
}

export function listenerSetStatus(
  { metadata: { generation } }: ListenerSet,
  refusal: Refusal | undefined,
  parent: SettledParent,
  sources: ParentStatusSources,
): Status {
  const serves = servesAny(parent);
  const conditions = [
    refusal ? refused(refusal) : accepted(serves, parent, generation),
    unless("Programmed", serves ? undefined : faultOf(parent), generation),
  ];
  return { conditions, listeners: listenerStatuses(parent, sources, generation) };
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
  parent: SettledParent,
  sources: ParentStatusSources,
  generation: number | undefined,
) =>
  parent.listeners.map((listener) => {
    const attachedRoutes = sources.routesByListener.get(listenerKey(parent.ref, listener.name))?.length ?? 0;
    return listenerStatus(
      listener,
      { attachedRoutes, overlap: overlapOf(listener, parent, sources) },
      generation,
    );
  });

/** The listeners are served all the same: addresses and infrastructure are the operator's affair. */
function faultOfPlacement({ addresses = [], malformed }: Gateway["spec"]): Problem | undefined {
  if (malformed) return problem("Invalid", malformed.field, malformed.message);
  const index = addresses.findIndex(({ type }) => type !== "IPAddress" && type !== "Hostname");
  const text = "is not supported; use IPAddress or Hostname";
  return index < 0 ? undefined : problem("UnsupportedAddress", `spec.addresses[${index}].type`, text);
}

function insecureFallback({ tls }: Gateway["spec"]): Problem | undefined {
  const entries = [tls?.frontend?.default, ...(tls?.frontend?.perPort ?? []).map((entry) => entry.tls)];
  if (!entries.some((entry) => entry?.validation?.mode === "AllowInsecureFallback")) return undefined;
  const text = "mode AllowInsecureFallback serves clients that have no valid certificate";
  return problem("ConfigurationChanged", "spec.tls.frontend", text);
}

function unresolvedReferences(client: Client | undefined, { listeners }: SettledParent): Problem | undefined {
  const unresolved = summarise(listeners.flatMap(({ unresolved }) => unresolved));
  return client?.problem ?? (unresolved && { ...unresolved, reason: "ListenersNotResolved" });
}
