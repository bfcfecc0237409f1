import { isDeepStrictEqual } from "node:util";
import { CATALOG, type Kind, keyOf, type ObjectRef, type ParentRef } from "@chancery/model";
import { KINDS_WITH_STATUS, type Lineage, type LiveObject, type Statuses } from "../../writer.ts";
import { hasStatus, MERGE_PATCH } from "../api-client.ts";
import type { Connection } from "../connection.ts";
import { pathOf } from "../paths.ts";
import { Reflector } from "../reflector.ts";

/** As far as the CRDs vouch for it. */
interface Served {
  readonly kind: Kind;
  readonly apiVersion: string;
  readonly metadata: {
    readonly resourceVersion: string;
    readonly name?: string;
    readonly namespace?: string;
    readonly uid?: string;
    readonly generation?: number;
  };
  readonly spec?: Partial<Lineage> & { readonly parentRef?: ParentRef };
  readonly status?: object;
}

interface Versioned extends LiveObject {
  readonly apiVersion: string;
  readonly resourceVersion: string;
}

function trim({ kind, apiVersion, metadata, spec = {}, status }: Served): Versioned {
  const { name = "", namespace = "", uid, generation, resourceVersion } = metadata;
  const { controllerName, gatewayClassName, parentRef, parentRefs = parentRef ? [parentRef] : [] } = spec;
  const lineage = { controllerName, gatewayClassName, parentRefs };
  return { ref: { kind, namespace, name }, apiVersion, resourceVersion, uid, generation, lineage, status };
}

/** Keeps a copy of every status, so that one that is already right costs no call. */
export class KubernetesStatuses implements Statuses {
  following: Promise<void> | undefined;
  readonly #connection: Connection;
  readonly #objects = new Map<string, Versioned>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  start(onChanges: (refs: readonly ObjectRef[]) => void): void {
    const reflector = new Reflector(this.#connection, KINDS_WITH_STATUS, trim);
    this.following = reflector.run(({ upserts, deletions }) => {
      for (const object of upserts) this.#objects.set(keyOf(object.ref), object);
      for (const ref of deletions) this.#objects.delete(keyOf(ref));
      onChanges([...upserts.map(({ ref }) => ref), ...deletions]);
    });
  }

  get(ref: ObjectRef): Versioned | undefined {
    return this.#objects.get(keyOf(ref));
  }

  async write(object: LiveObject, status: object): Promise<"written" | "conflict"> {
    const { api, signal } = this.#connection;
    const { ref } = object;
    const known = this.get(ref);
    if (known !== object) return "conflict";
    const { apiVersion, resourceVersion } = known;
    const path = `${pathOf({ apiVersion, plural: CATALOG[ref.kind].plural }, ref)}/status`;
    const body = { metadata: { resourceVersion }, status };
    try {
      const written = await api.send<Served>({ method: "PATCH", path, headers: MERGE_PATCH, body }, signal);
      // The next write need not wait for the watch, unless the watch has been quicker.
      if (this.get(ref) === known) this.#objects.set(keyOf(ref), trim(written));
      return "written";
    } catch (error) {
      if (hasStatus(error, 409) || (hasStatus(error, 404) && error.status.details?.name)) return "conflict";
      throw error;
    }
  }

  async release(object: LiveObject, rest: object): Promise<"written" | "conflict" | "unchanged"> {
    return isDeepStrictEqual(object.status ?? {}, rest) ? "unchanged" : this.write(object, rest);
  }
}
