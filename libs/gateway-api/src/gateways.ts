import { type ClusterObjectRef, CONTROLLER_NAME, type Gateway, type NamespaceScope } from "@chancery/model";
import { type Problem, problem } from "./problem.ts";
import { type ClusterRecord, objectAt, type Records } from "./records.ts";

/** A Gateway of one of our classes. It leaves out its listeners, so that editing them disturbs no ListenerSet. */
export interface ManagedGateway {
  readonly ref: ClusterObjectRef;
  readonly fleet: string;
  readonly allowedListeners: NamespaceScope;
  readonly wantsClientCertificates: boolean;
  /** Why none of it is served. */
  readonly rejection: Problem | undefined;
}

export function manageGateway({ ref, object }: ClusterRecord, records: Records): ManagedGateway | undefined {
  if (object?.kind !== "Gateway") return undefined;
  const { cluster, namespace, name } = ref;
  const { spec } = object;
  const gatewayClass = objectAt(records, {
    cluster,
    kind: "GatewayClass",
    namespace: "",
    name: spec.gatewayClassName,
  });
  if (gatewayClass?.spec.controllerName !== CONTROLLER_NAME) return undefined;
  return {
    ref,
    fleet: `${cluster}.${namespace}.${name}`,
    allowedListeners: spec.allowedListeners.namespaces,
    wantsClientCertificates: spec.tls?.frontend !== undefined,
    rejection: unknownParameters(spec),
  };
}

function unknownParameters({ infrastructure }: Gateway["spec"]): Problem | undefined {
  if (typeof infrastructure !== "object" || !infrastructure || !("parametersRef" in infrastructure)) {
    return undefined;
  }
  const field = "spec.infrastructure.parametersRef";
  return problem("InvalidParameters", field, "no kind of parameters is supported; remove it");
}
