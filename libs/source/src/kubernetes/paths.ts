import type { Selection } from "../objects.ts";

export interface Resource {
  readonly apiVersion: string;
  readonly plural: string;
}

export const LEASES: Resource = { apiVersion: "coordination.k8s.io/v1", plural: "leases" };

/** The path of one object, of a namespace's objects, or of them all. */
export function pathOf({ apiVersion, plural }: Resource, { namespace = "", name = "" } = {}): string {
  const root = `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
  const scope = namespace && `/namespaces/${encodeURIComponent(namespace)}`;
  return `${root}${scope}/${plural}${name && `/${encodeURIComponent(name)}`}`;
}

export function selectionPathOf(
  resource: Resource,
  { namespace, labels = {} }: Selection,
  query: Record<string, string>,
): string {
  const labelSelector = Object.entries(labels)
    .map(([name, value]) => `${name}=${value}`)
    .join(",");
  const search = new URLSearchParams({ ...query, ...(labelSelector && { labelSelector }) });
  return `${pathOf(resource, { namespace })}?${search}`;
}
