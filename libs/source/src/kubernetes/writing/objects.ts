import {
  type Applier,
  Conflict,
  type Draft,
  type Following,
  type Manifest,
  type ObjectListener,
  type ObjectName,
  type Objects,
  type ObjectType,
  type Selection,
} from "../../objects.ts";
import { APPLY_PATCH, type Call, hasStatus, JSON_BODY, MERGE_PATCH } from "../api-client.ts";
import type { Connection } from "../connection.ts";
import { pathOf } from "../paths.ts";
import { SelectionFollower } from "./selection-follower.ts";

/** No object has this version, so an apply that names it can only create one. */
const NO_VERSION = "1";

/** Only an answer from storage names the missing object. Any other 404 is about its type or its namespace. */
const isMissing = (error: unknown, { name }: ObjectName): boolean =>
  hasStatus(error, 404) && error.status.details?.name === name;

const typed = ({ apiVersion, kind }: ObjectType, draft: Draft) => ({ ...draft, apiVersion, kind });

export class KubernetesObjects implements Objects, Applier {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  follow(type: ObjectType, selection: Selection, listener: ObjectListener): Following {
    return new SelectionFollower(this.#connection, type, selection, listener);
  }

  async get(type: ObjectType, name: ObjectName): Promise<Manifest | undefined> {
    const { api, signal } = this.#connection;
    try {
      return await api.json<Manifest>(pathOf(type, name), signal);
    } catch (error) {
      if (isMissing(error, name)) return undefined;
      throw error;
    }
  }

  create(type: ObjectType, draft: Draft): Promise<Manifest> {
    const path = pathOf(type, { namespace: draft.metadata.namespace });
    return this.#write(type, draft.metadata, { method: "POST", path, body: typed(type, draft) });
  }

  update(type: ObjectType, object: Manifest): Promise<Manifest> {
    const path = pathOf(type, object.metadata);
    return this.#write(type, object.metadata, { method: "PUT", path, body: typed(type, object) });
  }

  apply(type: ObjectType, draft: Draft, stored: Manifest | undefined): Promise<Manifest> {
    const metadata = { ...draft.metadata, resourceVersion: stored?.metadata.resourceVersion ?? NO_VERSION };
    const path = `${pathOf(type, metadata)}?fieldManager=chancery&force=true`;
    const body = typed(type, { ...draft, metadata });
    return this.#write(type, metadata, { method: "PATCH", path, headers: APPLY_PATCH, body });
  }

  async annotate(type: ObjectType, name: ObjectName, annotations: object): Promise<void> {
    const body = { metadata: { annotations } };
    await this.#write(type, name, { method: "PATCH", path: pathOf(type, name), headers: MERGE_PATCH, body });
  }

  async writeStatus(type: ObjectType, object: Manifest, status: object): Promise<void> {
    const path = `${pathOf(type, object.metadata)}/status`;
    await this.#write(type, object.metadata, {
      method: "PUT",
      path,
      body: typed(type, { ...object, status }),
    });
  }

  async delete(type: ObjectType, { metadata }: Manifest): Promise<void> {
    const body = { preconditions: { resourceVersion: metadata.resourceVersion } };
    try {
      await this.#send({ method: "DELETE", path: pathOf(type, metadata), body });
    } catch (error) {
      if (!isMissing(error, metadata)) throw hasStatus(error, 409) ? new Conflict(type, metadata) : error;
    }
  }

  async #write(type: ObjectType, name: ObjectName, call: Call): Promise<Manifest> {
    try {
      return await this.#send(call);
    } catch (error) {
      const isGone = call.method !== "POST" && isMissing(error, name);
      throw isGone || hasStatus(error, 409) ? new Conflict(type, name) : error;
    }
  }

  #send(call: Call): Promise<Manifest> {
    const { api, signal } = this.#connection;
    return api.send({ headers: JSON_BODY, ...call }, signal);
  }
}
