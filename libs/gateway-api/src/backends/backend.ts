import { hashOf } from "@chancery/model";

/** One port of a Service, in one cluster or pooled from the Services of that name in several. */
export interface Backend {
  readonly namespace: string;
  readonly name: string;
  readonly port: number;
  readonly protocol: "http1" | "h2c";
  /** Sorted by cluster. */
  readonly sources: readonly BackendSource[];
}

export interface BackendSource {
  readonly cluster: string;
  /** What EndpointSlices call the port there. */
  readonly portName: string;
}

const LONGEST_CLUSTER_LIST = 63;

/** Equal for the backends that can be pooled. */
export const servicePortKey = ({ namespace, name, port, protocol }: Backend): string =>
  `${namespace}/${name}/${port}/${protocol}`;

/** No cluster's name holds a plus. */
export function backendKey(backend: Backend): string {
  const clusters = backend.sources.map(({ cluster }) => cluster).join("+");
  const place = clusters.length > LONGEST_CLUSTER_LIST ? `+${hashOf(clusters)}` : clusters;
  return `${place}/${servicePortKey(backend)}`;
}

export const isPooled = ({ sources }: Backend): boolean => sources.length > 1;

export function pool(first: Backend, ...others: readonly Backend[]): Backend {
  const sources = [first, ...others].flatMap(({ sources }) => sources);
  const distinct = new Map(sources.map((source) => [source.cluster, source]));
  return { ...first, sources: [...distinct.values()].sort((a, b) => (a.cluster < b.cluster ? -1 : 1)) };
}

export const serviceOf = ({ namespace, name }: Backend, { cluster }: BackendSource) =>
  ({ cluster, kind: "Service", namespace, name }) as const;
