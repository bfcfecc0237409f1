import type { Collection, Graph, Group } from "@chancery/incremental";
import {
  bundlesNamedBy,
  CONTROLLER_NAME,
  clientSecretsNamedBy,
  credentialsNamedBy,
  gatewayNamedBy,
  type Kind,
  keyOf,
  mayRefer,
  type ObjectRef,
  type PublishedObject,
  patchSecretsNamedBy,
  type SourceObject,
  servingSecretsNamedBy,
} from "@chancery/model";

/** The kinds that have a say in which Secrets are used. */
export const DECIDING_KINDS: readonly Kind[] = [
  "GatewayClass",
  "Gateway",
  "ListenerSet",
  "ReferenceGrant",
  "TrafficPolicy",
  "EnvoyPatch",
];

/** What a Secret or a ConfigMap is wanted for. */
export type Purpose = "server" | "client" | "trust" | "credentials";

/**
 * By the key of a Secret or a ConfigMap, what our Gateways, ListenerSets and policies may use it for. A policy has no
 * class, so each counts as ours. A watcher publishes by this rule, and a builder tells by it a deleted Secret from an
 * unused one, so the two must agree. `objects` holds one cluster's, by `keyOf`.
 */
export function declareReferrers(
  graph: Graph,
  objects: Collection<SourceObject | PublishedObject>,
): Collection<Group<Purpose>> {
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
    if (object.kind === "Credentials") return [];
    const from = { kind: object.kind, namespace: object.metadata.namespace };
    const wanting = (purpose: Purpose, named: readonly ObjectRef[]) =>
      named
        .filter((to) => mayRefer(from, to, (namespace) => grants.get(namespace) ?? []))
        .map((to) => [keyOf(to), purpose] as const);

    if (object.kind === "BackendTLSPolicy") return wanting("trust", bundlesNamedBy(object));
    if (object.kind === "TrafficPolicy")
      return [
        ...wanting("server", servingSecretsNamedBy(object)),
        ...wanting("credentials", credentialsNamedBy(object)),
      ];
    // It may serve a certificate or present it, and the second asks less of one.
    if (object.kind === "EnvoyPatch") return wanting("client", patchSecretsNamedBy(object));
    if (object.kind !== "Gateway" && object.kind !== "ListenerSet") return [];
    const parent = object.kind === "ListenerSet" ? gatewayNamedBy(object) : undefined;
    if (!ourGateways.get(parent ? keyOf(parent) : key)) return [];
    return [
      ...wanting("server", servingSecretsNamedBy(object)),
      ...wanting("client", clientSecretsNamedBy(object)),
      ...wanting("trust", bundlesNamedBy(object)),
    ];
  });
}
