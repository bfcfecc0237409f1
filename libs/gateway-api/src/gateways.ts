import {
  type ClusterObjectRef,
  CONTROLLER_NAME,
  type FrontendTls,
  type Gateway,
  type NamespaceScope,
} from "@chancery/model";
import { type FleetSources, type Membership, ownFleetOf, sharedFleetOf } from "./fleets.ts";
import { type Problem, problem } from "./problem.ts";
import { type ClusterRecord, objectAt } from "./records.ts";
import { seniorityOf } from "./seniority.ts";

/** A Gateway of one of our classes. It leaves out its listeners, so that editing them disturbs no ListenerSet. */
export interface ManagedGateway extends Membership {
  readonly ref: ClusterObjectRef;
  readonly created: number;
  readonly allowedListeners: NamespaceScope;
  readonly frontend: FrontendTls | undefined;
  /** Other clusters may have copies of it. */
  readonly isGlobal: boolean;
  /** Why none of it is served. */
  readonly rejection: Problem | undefined;
}

export function manageGateway(
  { ref, object }: ClusterRecord,
  sources: FleetSources,
): ManagedGateway | undefined {
  if (object?.kind !== "Gateway") return undefined;
  const { cluster } = ref;
  const { spec } = object;
  const gatewayClass = objectAt(sources.records, {
    cluster,
    kind: "GatewayClass",
    namespace: "",
    name: spec.gatewayClassName,
  });
  if (gatewayClass?.spec.controllerName !== CONTROLLER_NAME) return undefined;

  const { shared, own, fault } = sharedFleetOf(cluster, gatewayClass, sources);
  const text = `GatewayClass ${spec.gatewayClassName} is not accepted: ${fault?.message}`;
  return {
    ref,
    ...(shared ?? { ...ownFleetOf(ref), ...own }),
    created: seniorityOf(object.metadata).created,
    allowedListeners: spec.allowedListeners.namespaces,
    frontend: spec.tls?.frontend,
    isGlobal: shared !== undefined && sources.allowances.get(`${shared.fleet}/${cluster}`) !== undefined,
    rejection: fault ? problem(fault.reason, "spec.gatewayClassName", text) : unknownParameters(spec),
  };
}

function unknownParameters({ infrastructure }: Gateway["spec"]): Problem | undefined {
  if (!infrastructure?.parametersRef) return undefined;
  const field = "spec.infrastructure.parametersRef";
  return problem("InvalidParameters", field, "a Gateway takes no parameters; remove it");
}
