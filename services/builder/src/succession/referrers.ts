import { Graph } from "@chancery/incremental";
import {
  CONTROLLER_NAME,
  gatewayNamedBy,
  type Kind,
  keyOf,
  mayRefer,
  type ObjectRef,
  type PublishedObject,
  type PublishedRecord,
  secretsNamedBy,
} from "@chancery/model";

export interface Written {
  readonly ref: ObjectRef;
  readonly record: PublishedRecord | undefined;
}

const DECIDING_KINDS: readonly Kind[] = ["GatewayClass", "Gateway", "ListenerSet", "ReferenceGrant"];

/**
 * Which Secrets a listener of one of our classes may use. A watcher withdraws a Secret in the same way whether it
 * was deleted or is no longer used, and this tells the two apart.
 */
export class Referrers {
  readonly #graph = new Graph();
  readonly #objects = this.#graph.input<PublishedObject>();

  readonly #grants = this.#graph.group(this.#objects, (object) =>
    object.kind === "ReferenceGrant" ? [[object.metadata.namespace, object] as const] : [],
  );

  readonly #ourGateways = this.#graph.map(this.#objects, (object) => {
    if (object.kind !== "Gateway") return undefined;
    const ofClass = this.#objects.get(
      keyOf({ kind: "GatewayClass", namespace: "", name: object.spec.gatewayClassName }),
    );
    return (ofClass?.kind === "GatewayClass" && ofClass.spec.controllerName === CONTROLLER_NAME) || undefined;
  });

  readonly #bySecret = this.#graph.group(this.#objects, (object, key) => {
    if (object.kind !== "Gateway" && object.kind !== "ListenerSet") return [];
    const parent = object.kind === "ListenerSet" ? gatewayNamedBy(object) : undefined;
    if (!this.#ourGateways.get(parent ? keyOf(parent) : key)) return [];
    const from = { kind: object.kind, namespace: object.metadata.namespace };
    return secretsNamedBy(object)
      .filter((secret) => mayRefer(from, secret, (namespace) => this.#grants.get(namespace) ?? []))
      .map((secret) => [keyOf(secret), key] as const);
  });

  /** Gives the keys of the Secrets that lost their last referrer. */
  apply(written: readonly Written[]): string[] {
    const writes = written
      .filter(({ ref }) => DECIDING_KINDS.includes(ref.kind))
      .map(({ ref, record }) => this.#objects.set(keyOf(ref), record?.object));
    return this.#graph
      .commit(writes)
      .of(this.#bySecret)
      .flatMap(({ key, after }) => (after ? [] : key));
  }

  has(secret: string): boolean {
    return this.#bySecret.get(secret) !== undefined;
  }
}
