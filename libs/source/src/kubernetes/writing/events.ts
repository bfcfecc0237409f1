import { apiVersionsOf, CATALOG, describeRef, hashOfValue, type ObjectRef } from "@chancery/model";
import { type Events, KINDS_WITH_STATUS, type Warning } from "../../writer.ts";
import { acceptOnly, hasStatus, JSON_BODY, MERGE_PATCH } from "../api-client.ts";
import type { Connection } from "../connection.ts";
import { pathOf } from "../paths.ts";
import type { KubernetesStatuses } from "./statuses.ts";

const EVENTS = { apiVersion: "v1", plural: "events" };
const COMPONENT = "chancery-operator";
const MAX_MESSAGE_LENGTH = 1024;
/** So that a Secret's data stays at the API server. */
const METADATA_ONLY = acceptOnly("PartialObjectMetadata");

interface Identity {
  readonly apiVersion: string;
  readonly uid?: string | undefined;
}

export class KubernetesEvents implements Events {
  readonly #connection: Connection;
  readonly #statuses: KubernetesStatuses;

  constructor(connection: Connection, statuses: KubernetesStatuses) {
    this.#connection = connection;
    this.#statuses = statuses;
  }

  async warn({ ref, reason, message, isNew }: Warning): Promise<void> {
    const { api, signal } = this.#connection;
    const identity = KINDS_WITH_STATUS.includes(ref.kind)
      ? this.#statuses.get(ref)
      : await this.#identify(ref);
    if (!identity) return;
    const involvedObject = { ...ref, apiVersion: identity.apiVersion, uid: identity.uid };
    // The name says what the Event is about, so the API server itself refuses a repeat.
    const name = `chancery.${hashOfValue({ ref, uid: identity.uid, reason, message })}`;
    const namespace = ref.namespace || "default";
    const lastTimestamp = new Date().toISOString();
    const body = {
      metadata: { namespace, name },
      type: "Warning",
      involvedObject,
      reason,
      message: message.slice(0, MAX_MESSAGE_LENGTH),
      source: { component: COMPONENT },
      reportingComponent: COMPONENT,
      firstTimestamp: lastTimestamp,
      lastTimestamp,
      count: 1,
    };
    try {
      await api.send(
        { method: "POST", path: pathOf(EVENTS, { namespace }), headers: JSON_BODY, body },
        signal,
      );
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      if (!isNew) return;
      const path = pathOf(EVENTS, { namespace, name });
      await api.send({ method: "PATCH", path, headers: MERGE_PATCH, body: { lastTimestamp } }, signal);
    }
  }

  /** `kubectl describe` finds Events by uid. Undefined if the object is gone. */
  async #identify(ref: ObjectRef): Promise<Identity | undefined> {
    const { api, log, signal } = this.#connection;
    const { plural } = CATALOG[ref.kind];
    for (const apiVersion of apiVersionsOf(ref.kind)) {
      const call = {
        method: "GET",
        path: pathOf({ apiVersion, plural }, ref),
        headers: METADATA_ONLY,
      } as const;
      try {
        const { metadata } = await api.send<{ metadata: { uid: string } }>(call, signal);
        return { apiVersion, uid: metadata.uid };
      } catch (error) {
        if (hasStatus(error, 403)) {
          log.warn(`an Event on ${describeRef(ref)} will lack the object's uid; allow get on ${plural}`);
          return { apiVersion };
        }
        if (!hasStatus(error, 404)) throw error;
      }
    }
    return undefined;
  }
}
