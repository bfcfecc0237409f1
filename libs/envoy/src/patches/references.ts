import type { raw } from "@chancery/proto";
import type { ResourceRef } from "@chancery/xds";

export interface Reference extends ResourceRef {
  readonly field: string;
}

/** By a field's full name. An assignment's `cluster_name` is its own. */
const NAMES_CLUSTER =
  /(?<!ClusterLoadAssignment)\.(cluster|clusters|cluster_names?|collector_cluster|default_cluster|ClusterWeight\.name)$/;

/** A source that is left out is taken to be the edge. */
export const isFromEdge = (source: unknown): boolean =>
  source === undefined || Object.hasOwn(Object(source), "ads");

/** The other resources that one message names. */
export function referencesOf({ type, json }: raw.Node): Reference[] {
  if (type.endsWith(".SdsSecretConfig"))
    return isFromEdge(json.sds_config) ? [{ field: "name", type: "secret", name: `${json.name}` }] : [];
  if (type.endsWith(".Rds")) {
    const name = `${json.route_config_name ?? ""}`;
    return isFromEdge(json.config_source) ? [{ field: "route_config_name", type: "routes", name }] : [];
  }
  if (type === "envoy.config.cluster.v3.Cluster") {
    const { service_name, eds_config } = (json.eds_cluster_config ?? {}) as raw.JsonObject;
    const isFed = json.type === "EDS" && isFromEdge(eds_config);
    return isFed
      ? [{ field: "eds_cluster_config", type: "endpoints", name: `${service_name || json.name}` }]
      : [];
  }
  return Object.entries(json).flatMap(([field, value]) =>
    NAMES_CLUSTER.test(`${type}.${field}`)
      ? [value]
          .flat()
          .flatMap((name) => (typeof name === "string" ? { field, type: "cluster" as const, name } : []))
      : [],
  );
}
