import { apiVersionsOf, CATALOG, type Kind } from "@chancery/model";
import { type ApiClient, hasStatus } from "./api-client.ts";

const BUILT_IN_GROUPS = ["discovery.k8s.io"];
const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

export class NotServed extends Error {}

/**
 * The newest `apiVersion` in which a kind is served, or undefined if its CRD is really not installed. An API
 * server that is still starting also answers 404, so "not found" alone is never taken for that.
 */
export async function discover(api: ApiClient, kind: Kind, signal: AbortSignal): Promise<string | undefined> {
  const { group, versions, plural } = CATALOG[kind];
  if (!group) return versions[0];

  const served = await newestServed(api, kind, signal);
  if (served) return served;
  const notServed = new NotServed(`${plural}.${group} exists, but is not served as ${versions.join(" or ")}`);
  if (BUILT_IN_GROUPS.includes(group)) throw notServed;

  const name = `${plural}.${group}`;
  try {
    await api.text(`${CRDS}/${name}`, signal);
  } catch (error) {
    // Only an answer from storage names the missing object.
    if (hasStatus(error, 404) && error.status.details?.name === name) return undefined;
    if (!hasStatus(error, 403)) throw error;
    // Without the right to read CRDs, take the word of a server that has finished starting.
    await api.text("/readyz", signal);
    return newestServed(api, kind, signal);
  }
  throw notServed;
}

async function newestServed(api: ApiClient, kind: Kind, signal: AbortSignal): Promise<string | undefined> {
  const { plural } = CATALOG[kind];
  for (const apiVersion of apiVersionsOf(kind)) {
    try {
      const { resources } = await api.json<{ resources: { name: string }[] }>(`/apis/${apiVersion}`, signal);
      if (resources.some(({ name }) => name === plural)) return apiVersion;
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
  return undefined;
}
