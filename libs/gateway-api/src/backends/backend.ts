import type { Collection, Filing } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  type HTTPBackendRef,
  resolveReference,
} from "@chancery/model";
import { type Problem, problem, refusalText } from "../problem.ts";
import { type ClusterRecord, type Grants, missingGrant, type Records } from "../records.ts";
import { serviceKeyOf } from "./endpoints.ts";

/** One port of a Service. */
export interface Backend {
  readonly service: ClusterObjectRef;
  readonly port: number;
  /** What EndpointSlices call the port. */
  readonly portName: string;
  readonly protocol: "http1" | "h2c";
}

export const backendKey = ({ service, port, protocol }: Backend): string =>
  `${clusterKeyOf(service)}/${port}/${protocol}`;

export interface BackendSources {
  readonly records: Records;
  readonly grants: Grants;
  /** Only the slices' names, so that a change of endpoints does not reach routes. */
  readonly fqdnSlices: Collection<readonly string[]>;
}

export function fqdnSliceByService({ ref, object }: ClusterRecord): Filing<string>[] {
  const service =
    object?.kind === "EndpointSlice" && object.addressType === "FQDN" && serviceKeyOf(ref, object);
  return service ? [[service, ref.name]] : [];
}

const TLS_PROTOCOLS = ["https", "kubernetes.io/wss"];

export function resolveBackend(
  reference: HTTPBackendRef,
  field: string,
  route: ClusterObjectRef,
  { records, grants, fqdnSlices }: BackendSources,
): { backend?: Backend; problem?: Problem } {
  const fail = (reason: string, text: string) => ({ problem: problem(reason, field, text) });

  const target = resolveReference(reference, "Service", route.namespace);
  if (!target) return fail("InvalidKind", 'only Services can be backends; write kind Service and group ""');
  const forbidden = missingGrant(route, target, field, grants);
  if (forbidden) return { problem: forbidden };

  const name = describeRef(target);
  const key = clusterKeyOf({ cluster: route.cluster, ...target });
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
  const port = tcpPorts.find(({ port }) => port === reference.port);
  if (!port) {
    const offered = tcpPorts.map(({ port }) => port).join(", ") || "none";
    return fail("BackendNotFound", `set port to a TCP port of ${name}, which has ${offered}`);
  }
  if (TLS_PROTOCOLS.includes(port.appProtocol?.toLowerCase() ?? "")) {
    const text = `port ${port.port} of ${name} expects TLS, which is not supported; use a plain HTTP port`;
    return fail("UnsupportedProtocol", text);
  }

  const protocol = port.appProtocol === "kubernetes.io/h2c" ? "h2c" : "http1";
  const backend = { service: record.ref, port: port.port, portName: port.name, protocol } as const;
  const [fqdnSlice] = fqdnSlices.get(key) ?? [];
  if (fqdnSlice === undefined) return { backend };
  const text = `EndpointSlice ${fqdnSlice} of ${name} has addressType FQDN and is ignored; list IP addresses`;
  return { backend, ...fail("UnsupportedValue", text) };
}
