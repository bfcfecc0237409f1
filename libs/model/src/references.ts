import { CATALOG } from "./kinds/catalog.ts";
import type { Gateway, ListenerSet } from "./kinds/gateway.ts";
import type { HTTPRoute } from "./kinds/http-route.ts";
import { MULTICLUSTER_GROUP } from "./kinds/multicluster.ts";
import type { ReferenceGrant } from "./kinds/reference-grant.ts";
import type { ObjectRef, Referent } from "./ref.ts";

interface WrittenReference {
  readonly group: string;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly name: string;
}

const is = (kind: Referent["kind"], written: { group: string; kind: string }) =>
  written.kind === kind &&
  written.group === (kind === "ServiceImport" ? MULTICLUSTER_GROUP : CATALOG[kind].group);

/** The object that a reference names, if it is of the expected kind. */
export function resolveReference<K extends Referent["kind"]>(
  reference: WrittenReference,
  kind: K,
  from: string,
): (Referent & { readonly kind: K }) | undefined {
  if (!is(kind, reference)) return undefined;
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
  to: Referent,
  grantsIn: (namespace: string) => Iterable<ReferenceGrant>,
): boolean {
  if (from.namespace === to.namespace) return true;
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
