import type { Collector } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { clusterName } from "../names.ts";

/** The authority would by default be the cluster's name, which is no valid host. */
export const grpcServiceOf = ({ backend }: Collector): Message<"envoy.config.core.v3.GrpcService"> => ({
  envoy_grpc: {
    cluster_name: clusterName(backend),
    authority: `${backend.name}.${backend.namespace}:${backend.port}`,
  },
});

/** A map is encoded in the order of its entries, and equal settings must give equal bytes. */
export const sortedEntries = (record: Readonly<Record<string, string>>): [string, string][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
