import { apiVersionsOf, CATALOG, type ObjectRef } from "@chancery/model";
import type { SourcedRecord } from "../source.ts";
import { ApiClient, hasStatus } from "./api-client.ts";
import { Credentials } from "./credentials.ts";
import { pathOf } from "./paths.ts";
import { recordOf } from "./record.ts";

const DEADLINE_MS = 10_000;

/** Needs only the right to get this kind: it asks in each version, newest first, with no discovery. */
export async function getFromCluster(
  kubeconfig: string | undefined,
  ref: ObjectRef,
): Promise<SourcedRecord | undefined> {
  const api = new ApiClient(new Credentials(kubeconfig), DEADLINE_MS);
  const { kind } = ref;
  const { plural } = CATALOG[kind];
  for (const apiVersion of apiVersionsOf(kind)) {
    try {
      const object = await api.json<object>(
        pathOf({ apiVersion, plural }, ref),
        new AbortController().signal,
      );
      return recordOf({ ...object, kind, apiVersion });
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      // Only an answer from storage names the missing object. Any other means that the version is not served.
      if (error.status.details?.name) return undefined;
    }
  }
  throw new Error(`the API server does not serve ${plural}; is their CRD installed?`);
}
