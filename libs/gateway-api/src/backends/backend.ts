import { type ClusterObjectRef, hashOf, hashOfValue } from "@chancery/model";
import type { BackendSettings } from "../policies/rules.ts";
import type { Protocol } from "./protocol.ts";

/** One port of a Service, in one cluster or pooled from the Services of that name in several. */
export interface Backend {
  readonly namespace: string;
  readonly name: string;
  readonly port: number;
  readonly protocol: Protocol;
  /** Sorted by cluster. */
  readonly sources: readonly BackendSource[];
  /** The Secret that proxies present to it. */
  readonly client?: ClusterObjectRef;
  /** Rules that retry reach it by connections of their own, so that adding one changes nothing for the others. */
  readonly isRetried?: true;
  /** What TrafficPolicies ask of it. Routes that ask for different things reach it by different connections. */
  readonly settings?: BackendSettings;
}

export interface BackendSource {
  readonly cluster: string;
  /** What EndpointSlices call the port there. */
  readonly portName: string;
  /** The key of the BackendTLSPolicy that governs it there. */
  readonly policy?: string;
}

const LONGEST_CLUSTER_LIST = 63;

/** Envoy's statistics cut a name at its first dot. No Kubernetes name holds an underscore. */
const undotted = ({ cluster, namespace, name }: ClusterObjectRef) =>
  `${cluster}/${namespace}/${name.replaceAll(".", "_")}`;

/** Equal for the backends that can be pooled. */
export const servicePortKey = ({
  namespace,
  name,
  port,
  protocol,
  client,
  isRetried,
  settings,
}: Backend): string =>
  `${namespace}/${name}/${port}/${protocol}${client ? `/as/${undotted(client)}` : ""}${isRetried ? "/retried" : ""}` +
  (settings ? `/with/${hashOfValue(settings)}` : "");

/** No cluster's name holds a plus. */
export function backendKey(backend: Backend): string {
  const clusters = backend.sources.map(({ cluster }) => cluster).join("+");
  const place = clusters.length > LONGEST_CLUSTER_LIST ? `+${hashOf(clusters)}` : clusters;
  return `${place}/${servicePortKey(backend)}`;
}

export const isPooled = ({ sources }: Backend): boolean => sources.length > 1;

export const usesTls = ({ sources }: Backend): boolean => sources.some(({ policy }) => policy !== undefined);

export function pool(first: Backend, ...others: readonly Backend[]): Backend {
  const sources = [first, ...others].flatMap(({ sources }) => sources);
  const distinct = new Map(sources.map((source) => [source.cluster, source]));
  return { ...first, sources: [...distinct.values()].sort((a, b) => (a.cluster < b.cluster ? -1 : 1)) };
}

export const serviceOf = ({ namespace, name }: Backend, { cluster }: BackendSource) =>
  ({ cluster, kind: "Service", namespace, name }) as const;
