import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf, type EndpointSlice, SERVICE_NAME_LABEL } from "@chancery/model";
import type { ClusterRecord } from "../records.ts";
import { type Backend, serviceOf } from "./backend.ts";
import { transportOf } from "./protocol.ts";

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export interface Endpoints {
  /** One for each of the backend's clusters. */
  readonly localities: readonly { readonly cluster: string; readonly endpoints: readonly Endpoint[] }[];
  /** The keys of the Services and their slices. */
  readonly origins: readonly string[];
}

export function serviceKeyOf(ref: ClusterObjectRef, slice: EndpointSlice): string | undefined {
  const name = slice.metadata.labels[SERVICE_NAME_LABEL];
  return name && clusterKeyOf({ ...ref, kind: "Service", name });
}

export function sliceByService({ ref, object }: ClusterRecord): Filing<EndpointSlice>[] {
  if (object?.kind !== "EndpointSlice" || object.addressType === "FQDN") return [];
  const service = serviceKeyOf(ref, object);
  return service ? [[service, object]] : [];
}

/** The ready endpoints of all slices. With none ready, those that still serve as they shut down, as in kube-proxy. */
export function endpointsOf(
  backend: Backend,
  slicesByService: Collection<readonly EndpointSlice[]>,
): Endpoints {
  const origins: string[] = [];
  const found = backend.sources.map((source) => {
    const service = serviceOf(backend, source);
    const slices = slicesByService.get(clusterKeyOf(service)) ?? [];
    origins.push(
      clusterKeyOf(service),
      ...slices.map(({ metadata: { name } }) => clusterKeyOf({ ...service, kind: "EndpointSlice", name })),
    );
    return {
      cluster: source.cluster,
      ...endpointsIn(slices, source.portName, transportOf(backend.protocol)),
    };
  });

  const anyIsReady = found.some(({ ready }) => ready.size > 0);
  const localities = found.map(({ cluster, ready, leaving }) => {
    const chosen = [...(anyIsReady ? ready : leaving)].sort(([a], [b]) => (a < b ? -1 : 1));
    return { cluster, endpoints: chosen.map(([, endpoint]) => endpoint) };
  });
  return { localities, origins };
}

function endpointsIn(slices: readonly EndpointSlice[], portName: string, transport: "TCP" | "UDP") {
  const ready = new Map<string, Endpoint>();
  const leaving = new Map<string, Endpoint>();
  for (const { ports, endpoints } of slices) {
    // During a rollout, slices give one named port different numbers.
    const port = ports.find(({ name, protocol }) => name === portName && protocol === transport)?.port;
    if (port === undefined) continue;
    for (const { addresses, conditions } of endpoints) {
      // Kubernetes gives no meaning to addresses after the first.
      const [address] = addresses;
      const pool =
        conditions.ready !== false ? ready : conditions.serving && conditions.terminating && leaving;
      if (pool && address) pool.set(`${address} ${port}`, { address, port });
    }
  }
  return { ready, leaving };
}
