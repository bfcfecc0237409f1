import type { Collection } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  gatewayNamedBy,
  keyOf,
  type ObjectRef,
} from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import { admitsNamespace } from "../namespaces.ts";
import { type Problem, problem } from "../problem.ts";
import type { ClusterRecord, Records } from "../records.ts";
import type { CertificateSources } from "./certificates.ts";
import type { ClientCheckSources } from "./client-check.ts";
import { type Listener, listenerField, resolveListener } from "./listener.ts";
import { type Precedence, precedenceOf } from "./precedence.ts";
import type { ReservedPortSources } from "./reserved-ports.ts";

/** A Gateway or a ListenerSet: what holds listeners, and what a route names as its parent. */
export interface Parent<L = Listener> {
  readonly ref: ClusterObjectRef;
  /** The key of the Gateway that it is, or adds to. */
  readonly gateway: string;
  readonly fleet: string;
  readonly precedence: Precedence;
  /** Why it has no listeners. */
  readonly rejection: Problem | undefined;
  readonly listeners: readonly L[];
}

interface ParentSources extends CertificateSources, ClientCheckSources, ReservedPortSources {
  readonly gateways: Collection<ManagedGateway>;
}

export const listenerKey = (parent: ClusterObjectRef, name: string): string =>
  `${clusterKeyOf(parent)}/${name}`;

/**
 * Leaves out the cluster: copies of a listener in several members of a global fleet are one listener. Those that guard
 * their routes differently are rivals, or one's routes would be served to whomever the other admits.
 */
export const listenerIdentity = (
  parent: ObjectRef,
  { name, protocol, endsTls, clientCheck, hostname }: Listener,
): string => `${keyOf(parent)}/${name}/${protocol}/${endsTls}/${clientCheck?.terms}/${hostname}`;

export function resolveParent({ ref, object }: ClusterRecord, sources: ParentSources): Parent | undefined {
  if (object?.kind !== "Gateway" && object?.kind !== "ListenerSet") return undefined;
  const gatewayRef: ObjectRef | undefined = object.kind === "Gateway" ? ref : gatewayNamedBy(object);
  const gateway = gatewayRef && sources.gateways.get(clusterKeyOf({ ...gatewayRef, cluster: ref.cluster }));
  if (!gateway) return undefined;

  const rejection = object.kind === "Gateway" ? gateway.rejection : shutOut(ref, gateway, sources.records);
  return {
    ref,
    gateway: clusterKeyOf(gateway.ref),
    fleet: gateway.fleet,
    precedence: precedenceOf(object, gateway),
    rejection,
    listeners: (rejection ? [] : object.spec.listeners).map((listener, index) =>
      resolveListener(listener, listenerField(index), ref, gateway, sources),
    ),
  };
}

function shutOut({ namespace }: ObjectRef, gateway: ManagedGateway, records: Records): Problem | undefined {
  const name = describeRef(gateway.ref);
  if (!admitsNamespace(gateway.ref, gateway.allowedListeners, namespace, records)) {
    const text = `${name} takes no ListenerSets from namespace ${namespace}; widen its spec.allowedListeners`;
    return problem("NotAllowed", "spec.parentRef", text);
  }
  const text = `${name} is not accepted; see its status`;
  return gateway.rejection && problem("ParentNotAccepted", "spec.parentRef", text);
}
