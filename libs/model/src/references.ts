import type { BackendTLSPolicy } from "./kinds/backend-tls-policy.ts";
import { CATALOG } from "./kinds/catalog.ts";
import type { EnvoyPatch } from "./kinds/envoy-patch.ts";
import type { Gateway, ListenerSet } from "./kinds/gateway.ts";
import type { HTTPRouteRule } from "./kinds/http-route.ts";
import { MULTICLUSTER_GROUP } from "./kinds/multicluster.ts";
import type { ReferenceGrant } from "./kinds/reference-grant.ts";
import type { AnyRoute } from "./kinds/routes.ts";
import type { TrafficPolicy } from "./kinds/traffic-policy/policy.ts";
import type { Kind, ObjectRef, Referent } from "./ref.ts";

export interface WrittenReference {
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

const named = <K extends Kind>(kind: K, references: readonly WrittenReference[], from: string): ObjectRef[] =>
  references.flatMap((reference) => resolveReference(reference, kind, from) ?? []);

const secretsBeside = (
  { metadata: { namespace } }: TrafficPolicy,
  holders: readonly ({ readonly secretRef?: { readonly name: string } | undefined } | undefined)[],
): ObjectRef[] =>
  holders.flatMap((holder) =>
    holder?.secretRef ? { kind: "Secret", namespace, name: holder.secretRef.name } : [],
  );

export function servingSecretsNamedBy(object: Gateway | ListenerSet | TrafficPolicy): ObjectRef[] {
  if (object.kind === "TrafficPolicy") return secretsBeside(object, [object.spec.defaultCertificate]);
  const references = object.spec.listeners.flatMap((listener) => listener.tls?.certificateRefs ?? []);
  return named("Secret", references, object.metadata.namespace);
}

export function credentialsNamedBy(policy: TrafficPolicy): ObjectRef[] {
  const { basicAuth, jwt } = policy.spec;
  return secretsBeside(policy, [basicAuth, ...(jwt?.providers ?? []).map(({ keys }) => keys)]);
}

export const patchSecretsNamedBy = ({ metadata: { namespace }, spec }: EnvoyPatch): ObjectRef[] =>
  (spec.certificateRefs ?? []).map(({ name }) => ({ kind: "Secret", namespace, name }));

export function clientSecretsNamedBy(parent: Gateway | ListenerSet): ObjectRef[] {
  const reference = parent.kind === "Gateway" && parent.spec.tls?.backend?.clientCertificateRef;
  return named("Secret", reference ? [reference] : [], parent.metadata.namespace);
}

export const secretsNamedBy = (parent: Gateway | ListenerSet): ObjectRef[] => [
  ...servingSecretsNamedBy(parent),
  ...clientSecretsNamedBy(parent),
];

export function bundlesNamedBy(object: Gateway | ListenerSet | BackendTLSPolicy): ObjectRef[] {
  const frontend = object.kind === "Gateway" ? object.spec.tls?.frontend : undefined;
  const validations =
    object.kind === "BackendTLSPolicy"
      ? [object.spec.validation]
      : [frontend?.default, ...(frontend?.perPort ?? []).map(({ tls }) => tls)].map((tls) => tls?.validation);
  const references = validations.flatMap((validation) => validation?.caCertificateRefs ?? []);
  return named("ConfigMap", references, object.metadata.namespace);
}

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

/** Those that its filters mirror to as well. */
export function backendsNamedBy({ metadata: { namespace }, spec }: AnyRoute): Referent[] {
  const mirrorsIn = (holder: { readonly name?: unknown; readonly filters?: HTTPRouteRule["filters"] }) =>
    (holder.filters ?? []).flatMap(({ requestMirror }) => requestMirror?.backendRef ?? []);
  return spec.rules
    .flatMap((rule): WrittenReference[] => [
      ...rule.backendRefs,
      ...[rule, ...rule.backendRefs].flatMap(mirrorsIn),
    ])
    .flatMap(
      (one) =>
        resolveReference(one, "Service", namespace) ??
        resolveReference(one, "ServiceImport", namespace) ??
        [],
    );
}

export const servicesNamedBy = (route: AnyRoute): ObjectRef[] =>
  backendsNamedBy(route).flatMap(({ kind, namespace, name }) =>
    kind === "Service" ? { kind, namespace, name } : [],
  );
