import type { Listings, Manifest, ObjectType, Selection } from "../../objects.ts";
import { hasStatus } from "../api-client.ts";
import { pagesOf } from "../collection.ts";
import type { Connection } from "../connection.ts";
import { selectionPathOf } from "../paths.ts";

export class KubernetesListings implements Listings {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async list(type: ObjectType, selection: Selection = {}): Promise<Manifest[]> {
    const { api, signal } = this.#connection;
    const served = await this.#ifServed(type, selection);
    if (served) return served;
    // A server that is still starting answers 404 too.
    await api.text("/readyz", signal);
    return (await this.#ifServed(type, selection)) ?? [];
  }

  async #ifServed(type: ObjectType, selection: Selection): Promise<Manifest[] | undefined> {
    const { api, signal, tuning } = this.#connection;
    const fetch = (query: Record<string, string>) =>
      api.json<object>(selectionPathOf(type, selection, query), signal);
    const listed: Manifest[] = [];
    try {
      await pagesOf<Manifest>(fetch, tuning.pageSize, (object) => listed.push(object));
      return listed;
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }
}
