import { CATALOG, type Kind } from "@chancery/model";
import type { Named, Observation } from "../ledger.ts";
import { type ApiClient, ApiError, parseJson, type Status } from "./api-client.ts";
import { pathOf } from "./paths.ts";

/** These are large or numerous, and never hold a serving certificate. */
const FIELD_SELECTORS: Partial<Record<Kind, string>> = {
  Secret: "type!=helm.sh/release.v1,type!=kubernetes.io/service-account-token",
};

export interface ApiObject {
  readonly metadata: { readonly resourceVersion: string };
}

/** Keeps what is needed of an object as the API server sent it, or nothing. */
export type Trim<Item> = (object: ApiObject & { kind: Kind; apiVersion: string }) => Item | undefined;

interface Page<Listed> {
  readonly metadata: { readonly resourceVersion: string; readonly continue?: string };
  readonly items: readonly Listed[] | null;
}

export type WatchEvent<Watched = ApiObject> =
  | { readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK"; readonly object: Watched }
  | { readonly type: "ERROR"; readonly object: Status };

export interface Listing<Item> {
  readonly records: readonly Item[];
  readonly resourceVersion: string;
}

/** An ERROR event: the watch cannot go on from where it was. */
export class WatchExpired extends ApiError {}

/** Hands over the items of every page, and gives the listing's version. */
export async function pagesOf<Listed>(
  fetch: (query: Record<string, string>) => Promise<Partial<Page<Listed>>>,
  pageSize: number,
  onItem: (item: Listed) => void,
): Promise<string> {
  for (let next = ""; ; ) {
    const { metadata, items } = await fetch({ limit: String(pageSize), ...(next && { continue: next }) });
    if (!metadata?.resourceVersion || items === undefined) throw new Error("the answer is not a list");
    for (const item of items ?? []) onItem(item);
    if (!metadata.continue) return metadata.resourceVersion;
    next = metadata.continue;
  }
}

/** All objects of one kind in one served version. Each is trimmed as it arrives. */
export class Collection<Item extends Named> {
  readonly #api: ApiClient;
  readonly #type: { kind: Kind; apiVersion: string };
  readonly #trim: Trim<Item>;

  constructor(api: ApiClient, kind: Kind, apiVersion: string, trim: Trim<Item>) {
    this.#api = api;
    this.#type = { kind, apiVersion };
    this.#trim = trim;
  }

  /** Every page, or an error. */
  async list(pageSize: number, signal: AbortSignal): Promise<Listing<Item>> {
    const records: Item[] = [];
    const fetch = (query: Record<string, string>) => this.#api.json<object>(this.#path(query), signal);
    const resourceVersion = await pagesOf<ApiObject>(fetch, pageSize, (item) => {
      const record = this.#read(item);
      if (record) records.push(record);
    });
    return { records, resourceVersion };
  }

  /** Calls back when the watch opens and for each chunk, with the version to resume from. */
  async watch(
    { from, seconds, silenceMs }: { from: string; seconds: number; silenceMs: number },
    signal: AbortSignal,
    onProgress: (observations: Observation<Item>[], resourceVersion: string) => void,
  ): Promise<void> {
    const query = { watch: "true", allowWatchBookmarks: "true", timeoutSeconds: String(seconds) };
    const path = this.#path({ ...query, resourceVersion: from });
    let resourceVersion = from;

    await this.#api.lines(path, signal, silenceMs, (lines) => {
      const observations: Observation<Item>[] = [];
      for (const line of lines) {
        const { type, object } = parseJson<WatchEvent>(line);
        // The listing that follows covers whatever came earlier in this chunk.
        if (type === "ERROR") throw new WatchExpired("GET", path, object);
        resourceVersion = object.metadata.resourceVersion;
        const record = type !== "BOOKMARK" && this.#read(object);
        if (record) observations.push({ ref: record.ref, ...(type !== "DELETED" && { record }) });
      }
      onProgress(observations, resourceVersion);
    });
  }

  #read(object: ApiObject): Item | undefined {
    return this.#trim({ ...object, ...this.#type });
  }

  #path(query: Record<string, string>): string {
    const { kind, apiVersion } = this.#type;
    const { plural } = CATALOG[kind];
    const fieldSelector = FIELD_SELECTORS[kind];
    const search = new URLSearchParams({ ...query, ...(fieldSelector && { fieldSelector }) });
    return `${pathOf({ apiVersion, plural })}?${search}`;
  }
}
