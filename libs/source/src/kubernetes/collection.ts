import { admit, CATALOG, type Kind, type SourceRecord } from "@chancery/model";
import type { Observation } from "../ledger.ts";
import { type ApiClient, ApiError, parseJson, type Status } from "./api-client.ts";

/** These are large or numerous, and never hold a serving certificate. */
const FIELD_SELECTORS: Partial<Record<Kind, string>> = {
  Secret: "type!=helm.sh/release.v1,type!=kubernetes.io/service-account-token",
};

interface ApiObject {
  readonly metadata: { readonly resourceVersion: string };
}

interface Page {
  readonly metadata: { readonly resourceVersion: string; readonly continue?: string };
  readonly items: readonly ApiObject[] | null;
}

type WatchEvent =
  | { readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK"; readonly object: ApiObject }
  | { readonly type: "ERROR"; readonly object: Status };

export interface Listing {
  readonly records: readonly SourceRecord[];
  readonly resourceVersion: string;
}

/** An ERROR event: the watch cannot go on from where it was. */
export class WatchExpired extends ApiError {}

/** All objects of one kind in one served version. Each is trimmed as it arrives. */
export class Collection {
  readonly #api: ApiClient;
  readonly #type: { kind: Kind; apiVersion: string };

  constructor(api: ApiClient, kind: Kind, apiVersion: string) {
    this.#api = api;
    this.#type = { kind, apiVersion };
  }

  /** Every page, or an error. */
  async list(pageSize: number, signal: AbortSignal): Promise<Listing> {
    const records: SourceRecord[] = [];
    for (let next = ""; ; ) {
      const path = this.#path({ limit: String(pageSize), ...(next && { continue: next }) });
      const { metadata, items } = await this.#api.json<Partial<Page>>(path, signal);
      if (!metadata?.resourceVersion || items === undefined) throw new Error("the answer is not a list");
      records.push(...(items ?? []).flatMap((item) => this.#admit(item) ?? []));
      if (!metadata.continue) return { records, resourceVersion: metadata.resourceVersion };
      next = metadata.continue;
    }
  }

  /** Calls back when the watch opens and for each chunk, with the version to resume from. */
  async watch(
    { from, seconds, silenceMs }: { from: string; seconds: number; silenceMs: number },
    signal: AbortSignal,
    onProgress: (observations: Observation[], resourceVersion: string) => void,
  ): Promise<void> {
    const query = { watch: "true", allowWatchBookmarks: "true", timeoutSeconds: String(seconds) };
    const path = this.#path({ ...query, resourceVersion: from });
    let resourceVersion = from;

    await this.#api.lines(path, signal, silenceMs, (lines) => {
      const observations: Observation[] = [];
      for (const line of lines) {
        const { type, object } = parseJson<WatchEvent>(line);
        // The listing that follows covers whatever came earlier in this chunk.
        if (type === "ERROR") throw new WatchExpired(path, object);
        resourceVersion = object.metadata.resourceVersion;
        const record = type !== "BOOKMARK" && this.#admit(object);
        if (record) observations.push({ ref: record.ref, ...(type !== "DELETED" && { record }) });
      }
      onProgress(observations, resourceVersion);
    });
  }

  #admit(object: ApiObject): SourceRecord | undefined {
    const admission = admit({ ...object, ...this.#type }, "drop");
    return admission.outcome === "read" ? admission.record : undefined;
  }

  #path(query: Record<string, string>): string {
    const { kind, apiVersion } = this.#type;
    const { group, plural } = CATALOG[kind];
    const fieldSelector = FIELD_SELECTORS[kind];
    const search = new URLSearchParams({ ...query, ...(fieldSelector && { fieldSelector }) });
    return `/${group ? "apis" : "api"}/${apiVersion}/${plural}?${search}`;
  }
}
