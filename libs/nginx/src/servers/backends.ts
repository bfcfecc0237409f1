import type { IngressBackend } from "../input/ingress.ts";
import type { Inventory } from "../input/inventory.ts";
import { type Name, pathOf } from "../input/parse.ts";
import type { Notes } from "../report.ts";
import { serviceNamed } from "../settings/values.ts";

export interface Backend extends Name {
  readonly port: number;
  /** Known only if the Service is in the input. */
  readonly portName?: string | undefined;
  readonly appProtocol?: string | undefined;
}

/** Why there is no backend. */
export interface Unusable {
  readonly unusable: string;
}

export function resolveBackend(
  namespace: string,
  { service: name, port: wanted }: IngressBackend,
  { services }: Inventory,
  notes: Notes,
  protocol = "TCP",
): Backend | Unusable {
  const subject = name === undefined ? "backend.resource" : `backend ${name}:${wanted}`;
  const unusable = (why: string): Unusable => {
    notes.blocking(subject, `${why}. Until then it is not served`);
    return { unusable: subject };
  };
  if (name === undefined) return unusable("Only a Service can be a backend; name one");

  const path = pathOf({ namespace, name });
  const spec = services.get(path)?.spec;
  if (!spec && typeof wanted === "string")
    return unusable(`A route needs the port's number; add Service ${path} to the input`);
  if (!spec) {
    notes.approximated(
      subject,
      `Service ${path} is not in the input, and is assumed to have this port and pods of its own`,
    );
    return { namespace, name, port: Number(wanted) };
  }

  const ports = spec.ports.filter((port) => port.protocol === protocol);
  const port =
    ports.find(({ port, name }) => port === wanted || name === wanted) ??
    ports.find(({ targetPort }) => targetPort === String(wanted));
  if (spec.type === "ExternalName") {
    const target = serviceNamed(spec.externalName ?? "");
    const number = Number(port?.targetPort) || port?.port || Number(wanted);
    if (!target || !number)
      return unusable(
        `Service ${path} is an ExternalName, which proxies do not resolve; use an EndpointSlice of IP addresses`,
      );
    notes.converted(
      subject,
      `This ExternalName stands for Service ${pathOf(target)}, which the route names instead`,
    );
    return { ...target, port: number };
  }
  if (!port) return unusable(`Service ${path} has no such ${protocol} port; correct the port`);
  return { namespace, name, port: port.port, portName: port.name, appProtocol: port.appProtocol };
}
