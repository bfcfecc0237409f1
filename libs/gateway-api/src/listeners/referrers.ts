import type { Collection, Graph, Group } from "@chancery/incremental";
import {
  CONTROLLER_NAME,
  gatewayNamedBy,
  type Kind,
  keyOf,
  mayRefer,
  type PublishedObject,
  type SourceObject,
  secretsNamedBy,
} from "@chancery/model";

/** The kinds that have a say in which Secrets are used. */
export const DECIDING_KINDS: readonly Kind[] = ["GatewayClass", "Gateway", "ListenerSet", "ReferenceGrant"];

/**
 * By a Secret's key, the keys of the Gateways and ListenerSets of our classes that may use it. A watcher publishes
 * by this rule, and a builder tells by it a deleted Secret from an unused one, so the two must agree.
 * `objects` holds one cluster's, by `keyOf`.
 */
export function declareReferrers(
  graph: Graph,
  objects: Collection<SourceObject | PublishedObject>,
): Collection<Group<string>> {
  const grants = graph.group(objects, (object) =>
    object.kind === "ReferenceGrant" ? [[object.metadata.namespace, object] as const] : [],
  );
  const ourGateways = graph.map(objects, (object) => {
    if (object.kind !== "Gateway") return undefined;
    const named = objects.get(
      keyOf({ kind: "GatewayClass", namespace: "", name: object.spec.gatewayClassName }),
    );
    return (named?.kind === "GatewayClass" && named.spec.controllerName === CONTROLLER_NAME) || undefined;
  });
  return graph.group(objects, (object, key) => {
    if (object.kind !== "Gateway" && object.kind !== "ListenerSet") return [];
    const parent = object.kind === "ListenerSet" ? gatewayNamedBy(object) : undefined;
    if (!ourGateways.get(parent ? keyOf(parent) : key)) return [];
    const from = { kind: object.kind, namespace: object.metadata.namespace };
    return secretsNamedBy(object)
      .filter((secret) => mayRefer(from, secret, (namespace) => grants.get(namespace) ?? []))
      .map((secret) => [keyOf(secret), key] as const);
  });
}
