import {
  type BackendObjectRef,
  type ClusterObjectRef,
  MULTICLUSTER_GROUP,
  resolveReference,
} from "@chancery/model";
import { problem } from "../problem.ts";
import { type Grants, missingGrant } from "../records.ts";
import type { Traffic } from "./protocol.ts";
import { type Resolution, resolveService } from "./service.ts";
import { type ImportSources, resolveImport } from "./service-import.ts";

export interface BackendSources extends ImportSources {
  readonly grants: Grants;
}

export function resolveBackend(
  reference: BackendObjectRef,
  field: string,
  route: ClusterObjectRef,
  sources: BackendSources,
  traffic: Traffic = "HTTP",
): Resolution {
  const target =
    resolveReference(reference, "Service", route.namespace) ??
    resolveReference(reference, "ServiceImport", route.namespace);
  if (!target) {
    const text = `is not a kind of backend; write kind Service and group "", or ServiceImport and ${MULTICLUSTER_GROUP}`;
    return { offers: [], problem: problem("InvalidKind", field, text) };
  }
  const forbidden = missingGrant(route, target, field, sources.grants);
  if (forbidden) return { offers: [], problem: forbidden };
  const wanted = { port: reference.port, traffic };
  return target.kind === "Service"
    ? resolveService({ cluster: route.cluster, ...target }, wanted, field, sources)
    : resolveImport({ cluster: route.cluster, ...target }, wanted, field, sources);
}
