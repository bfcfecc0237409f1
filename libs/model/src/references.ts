import { CATALOG } from "./kinds/catalog.ts";
import type { Gateway, ListenerSet } from "./kinds/gateway.ts";
import type { HTTPRoute } from "./kinds/http-route.ts";
import type { ReferenceGrant } from "./kinds/reference-grant.ts";
import type { Kind, ObjectRef } from "./ref.ts";

interface WrittenReference {
  readonly group: string;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly name: string;
}

/** The object that a reference names, if it is of the expected kind. */
export function resolveReference(
  reference: WrittenReference,
  kind: Kind,
  from: string,
): ObjectRef | undefined {
  if (reference.group !== CATALOG[kind].group || reference.kind !== kind) return undefined;
  return { kind, namespace: reference.namespace ?? from, name: reference.name };
}

export const secretsNamedBy = ({ metadata, spec }: Gateway | ListenerSet): ObjectRef[] =>
  spec.listeners
    .flatMap((listener) => listener.tls?.certificateRefs ?? [])
    .flatMap((reference) => resolveReference(reference, "Secret", metadata.namespace) ?? []);

export const gatewayNamedBy = ({ metadata, spec }: ListenerSet): ObjectRef | undefined =>
  resolveReference(spec.parentRef, "Gateway", metadata.namespace);

/** Whether `from` may refer to `to`. The grants are asked for only when the reference crosses namespaces. */
export function mayRefer(
  from: Pick<ObjectRef, "kind" | "namespace">,
  to: ObjectRef,
  grantsIn: (namespace: string) => Iterable<ReferenceGrant>,
): boolean {
  if (from.namespace === to.namespace) return true;
  const is = (kind: Kind, entry: { group: string; kind: string }) =>
    entry.kind === kind && entry.group === CATALOG[kind].group;
  return [...grantsIn(to.namespace)].some(
    ({ spec }) =>
      spec.from.some((entry) => is(from.kind, entry) && entry.namespace === from.namespace) &&
      spec.to.some((entry) => is(to.kind, entry) && (entry.name ?? to.name) === to.name),
  );
}

export const servicesNamedBy = ({ metadata, spec }: HTTPRoute): ObjectRef[] =>
  spec.rules
    .flatMap((rule) => rule.backendRefs)
    .flatMap((reference) => resolveReference(reference, "Service", metadata.namespace) ?? []);
