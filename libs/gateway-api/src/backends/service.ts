import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf, describeRef } from "@chancery/model";
import { describeKey, type Problem, problem, refusalText } from "../problem.ts";
import type { ClusterRecord, Records } from "../records.ts";
import type { Backend } from "./backend.ts";
import { serviceKeyOf } from "./endpoints.ts";
import { canGoInsideTls, expectsTls, protocolFor, type Traffic, transportOf } from "./protocol.ts";
import { claimsOn, type TlsClaims } from "./tls-claims.ts";

export interface ServiceSources {
  readonly records: Records;
  /** Only the slices' names, so that a change of endpoints does not reach routes. */
  readonly fqdnSlices: Collection<readonly string[]>;
  readonly tlsClaims: TlsClaims;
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

export interface Wanted {
  readonly port: number | undefined;
  readonly traffic: Traffic;
}

export function resolveService(
  service: ClusterObjectRef,
  wanted: Wanted,
  field: string,
  { records, fqdnSlices, tlsClaims }: ServiceSources,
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

  const transport = transportOf(wanted.traffic);
  const suitable = ports.filter(({ protocol }) => protocol === transport);
  const port = suitable.find(({ port }) => port === wanted.port);
  if (!port) {
    const offered = suitable.map(({ port }) => port).join(", ") || "none";
    const reason = ports.some(({ port }) => port === wanted.port) ? "UnsupportedProtocol" : "BackendNotFound";
    return fail(reason, `set port to a ${transport} port of ${name}, which has ${offered}`);
  }
  const unfit = (text: string) => fail("UnsupportedProtocol", `port ${port.port} of ${name} ${text}`);
  const protocol = protocolFor(wanted.traffic, port);
  if (!protocol)
    return unfit(
      `has appProtocol ${port.appProtocol}, which cannot carry ${wanted.traffic}; use another port`,
    );
  const [claim] = canGoInsideTls(protocol) ? claimsOn(service, port.name, tlsClaims) : [];
  if (claim?.isRejected) {
    const text = `${name} gets no traffic, since ${describeKey(claim.policy)} is not accepted; see its status`;
    return fail("InvalidBackendTLSPolicy", text);
  }
  if (!claim && expectsTls(protocol, port))
    return unfit("expects TLS; add a BackendTLSPolicy for it, or use a plain HTTP port");

  const backend: Backend = {
    namespace: service.namespace,
    name: service.name,
    port: port.port,
    protocol,
    sources: [{ cluster: service.cluster, portName: port.name, ...(claim && { policy: claim.policy }) }],
  };
  const [fqdnSlice] = fqdnSlices.get(key) ?? [];
  if (fqdnSlice === undefined) return { offers: [backend] };
  const text = `EndpointSlice ${fqdnSlice} of ${name} has addressType FQDN and is ignored; list IP addresses`;
  return { ...fail("UnsupportedValue", text), offers: [backend] };
}
