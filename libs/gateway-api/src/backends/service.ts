import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf, describeRef } from "@chancery/model";
import { type Problem, problem, refusalText } from "../problem.ts";
import type { ClusterRecord, Records } from "../records.ts";
import type { Backend } from "./backend.ts";
import { serviceKeyOf } from "./endpoints.ts";

export interface ServiceSources {
  readonly records: Records;
  /** Only the slices' names, so that a change of endpoints does not reach routes. */
  readonly fqdnSlices: Collection<readonly string[]>;
}

/** It can have both offers and a problem: a backend that works in part. */
export interface Resolution {
  /** One for each cluster, oldest first. */
  readonly offers: readonly Backend[];
  readonly problem?: Problem;
}

export function fqdnSliceByService({ ref, object }: ClusterRecord): Filing<string>[] {
  const service =
    object?.kind === "EndpointSlice" && object.addressType === "FQDN" && serviceKeyOf(ref, object);
  return service ? [[service, ref.name]] : [];
}

const TLS_PROTOCOLS = ["https", "kubernetes.io/wss"];

export function resolveService(
  service: ClusterObjectRef,
  wantedPort: number | undefined,
  field: string,
  { records, fqdnSlices }: ServiceSources,
): Resolution {
  const fail = (reason: string, text: string) => ({ offers: [], problem: problem(reason, field, text) });
  const [name, key] = [describeRef(service), clusterKeyOf(service)];
  const record = records.get(key);
  if (record?.object?.kind !== "Service") {
    const why = record?.refusal
      ? `was refused: ${refusalText(record.refusal)}`
      : "does not exist; create it, or correct the name";
    return fail("BackendNotFound", `${name} ${why}`);
  }
  const { type, ports } = record.object.spec;
  if (type === "ExternalName") {
    const cure = "use a Service with an EndpointSlice of IP addresses";
    return fail("InvalidKind", `${name} is of type ExternalName, which is not supported; ${cure}`);
  }

  const tcpPorts = ports.filter(({ protocol }) => protocol === "TCP");
  const port = tcpPorts.find(({ port }) => port === wantedPort);
  if (!port) {
    const offered = tcpPorts.map(({ port }) => port).join(", ") || "none";
    return fail("BackendNotFound", `set port to a TCP port of ${name}, which has ${offered}`);
  }
  if (TLS_PROTOCOLS.includes(port.appProtocol?.toLowerCase() ?? "")) {
    const text = `port ${port.port} of ${name} expects TLS, which is not supported; use a plain HTTP port`;
    return fail("UnsupportedProtocol", text);
  }

  const backend: Backend = {
    namespace: service.namespace,
    name: service.name,
    port: port.port,
    protocol: port.appProtocol === "kubernetes.io/h2c" ? "h2c" : "http1",
    sources: [{ cluster: service.cluster, portName: port.name }],
  };
  const [fqdnSlice] = fqdnSlices.get(key) ?? [];
  if (fqdnSlice === undefined) return { offers: [backend] };
  const text = `EndpointSlice ${fqdnSlice} of ${name} has addressType FQDN and is ignored; list IP addresses`;
  return { ...fail("UnsupportedValue", text), offers: [backend] };
}
