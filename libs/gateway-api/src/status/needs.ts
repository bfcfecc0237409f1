import type { ClusterObjectRef, Gateway, ListenerSet } from "@chancery/model";
import { objectAt, type Records } from "../records.ts";
import type { Needs, Status } from "./shapes.ts";

/** A listener that only waits for its certificate is accepted, so its port is open by the time that it is served. */
export function needsOf(
  { cluster }: ClusterObjectRef,
  object: Gateway | ListenerSet,
  { listeners = [] }: Status,
  records: Records,
): Needs {
  const accepted = listeners
    .filter(({ conditions }) =>
      conditions.some(({ type, status }) => type === "Accepted" && status === "True"),
    )
    .map(({ name }) => name);
  const ports = object.spec.listeners
    .filter(({ name }) => accepted.includes(name))
    .map(({ port, protocol }) => ({ port, protocol: protocol === "UDP" ? "UDP" : "TCP" }) as const);
  if (object.kind === "ListenerSet") return { ports };

  const { gatewayClassName: name, addresses, infrastructure } = object.spec;
  const gatewayClass = objectAt(records, { cluster, kind: "GatewayClass", namespace: "", name });
  return {
    ports,
    settings: gatewayClass?.spec.parametersRef?.name,
    addresses,
    labels: infrastructure?.labels,
    annotations: infrastructure?.annotations,
  };
}
