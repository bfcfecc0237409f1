import type { ObjectName, ObjectType } from "../objects.ts";
import { ApiClient, hasStatus } from "./api-client.ts";
import { pagesOf } from "./collection.ts";
import { Credentials } from "./credentials.ts";
import { pathOf } from "./paths.ts";

const DEADLINE_MS = 30_000;
const PAGE_SIZE = 250;
const NEVER = new AbortController().signal;

/** For a command that reads objects of any type once. They are unchecked. */
export class ClusterReader {
  readonly #api: ApiClient;

  constructor(kubeconfig: string) {
    this.#api = new ApiClient(new Credentials(kubeconfig), DEADLINE_MS);
  }

  /** In every namespace. A type that is not served has none. */
  async list({ apiVersion, kind, plural }: ObjectType): Promise<object[]> {
    const objects: object[] = [];
    const fetch = (query: Record<string, string>) =>
      this.#api.json<object>(`${pathOf({ apiVersion, plural })}?${new URLSearchParams(query)}`, NEVER);
    try {
      await pagesOf<object>(fetch, PAGE_SIZE, (item) => objects.push({ ...item, apiVersion, kind }));
    } catch (error) {
      if (!hasStatus(error, 404) || objects.length > 0) throw error;
    }
    return objects;
  }

  /** Undefined if it does not exist, or may not be read. */
  async getIfAllowed(type: ObjectType, name: ObjectName): Promise<object | undefined> {
    try {
      return await this.#api.json<object>(pathOf(type, name), NEVER);
    } catch (error) {
      if (!hasStatus(error, 403, 404)) throw error;
      return undefined;
    }
  }
}
