import {
  describeRef,
  type EndpointSlice,
  GATEWAY_GROUP,
  gatewayNamedBy,
  keyOf,
  modeOf,
  type ObjectRef,
  resolveReference,
  SERVICE_NAME_LABEL,
  type Service,
  type SourceObject,
  type SourceRecord,
  secretNameOf,
  type TLSCertificate,
} from "@chancery/model";

export interface LooseEnd {
  readonly ref: ObjectRef;
  readonly message: string;
}

/**
 * Mistakes that no status reports, since in a cluster the missing object may be another controller's or yet
 * to come. In a set of files they are most likely misspellings.
 */
export function looseEndsIn(records: readonly SourceRecord[]): LooseEnd[] {
  const keys = new Set(records.map(({ ref }) => keyOf(ref)));
  const slices = slicesByService(records);
  const issuers = new Map<string, string>();
  return records.flatMap(({ ref, object, refusal }) => {
    if (!object || refusal) return [];
    const absent = parentsOf(object).flatMap(([field, parent]) =>
      parent && !keys.has(keyOf(parent))
        ? `${field}: ${describeRef(parent)} is not in the input; add it, or correct the name`
        : [],
    );
    const unmatched = object.kind === "Service" ? unmatchedPorts(object, slices.get(keyOf(ref)) ?? []) : [];
    const contested = object.kind === "TLSCertificate" ? contestedSecret(object, issuers) : [];
    return [...absent, ...misspeltParents(object), ...unmatched, ...contested].map((text) => ({
      ref,
      message: `${describeRef(ref)}: ${text}`,
    }));
  });
}

function parentsOf(object: SourceObject): [field: string, parent: ObjectRef | undefined][] {
  switch (object.kind) {
    case "Gateway":
      return [
        [
          "spec.gatewayClassName",
          { kind: "GatewayClass", namespace: "", name: object.spec.gatewayClassName },
        ],
      ];
    case "ListenerSet":
      return [["spec.parentRef", gatewayNamedBy(object)]];
    case "HTTPRoute":
    case "GRPCRoute":
    case "TLSRoute":
    case "TCPRoute":
    case "UDPRoute":
      return object.spec.parentRefs.map((parentRef, index) => [
        `spec.parentRefs[${index}]`,
        resolveReference(parentRef, "Gateway", object.metadata.namespace) ??
          resolveReference(parentRef, "ListenerSet", object.metadata.namespace),
      ]);
    default:
      return [];
  }
}

/** A parent in another group may be a mesh's. */
function misspeltParents(object: SourceObject): string[] {
  const parentRefs = "spec" in object && "parentRefs" in object.spec ? object.spec.parentRefs : [];
  return parentRefs.flatMap(({ group, kind }, index) =>
    group === GATEWAY_GROUP && kind !== "Gateway" && kind !== "ListenerSet"
      ? `spec.parentRefs[${index}].kind: ${JSON.stringify(kind)} cannot be a parent; write Gateway or ListenerSet`
      : [],
  );
}

/** `issuers` gathers the first TLSCertificate that would write each Secret. */
function contestedSecret(certificate: TLSCertificate, issuers: Map<string, string>): string[] {
  if (modeOf(certificate) === "External") return [];
  const { namespace, name } = certificate.metadata;
  const secret = describeRef({ kind: "Secret", namespace, name: secretNameOf(certificate) });
  const rival = issuers.get(secret);
  if (rival)
    return [
      `spec.secretName: TLSCertificate ${rival} also names ${secret}, and only one can write it; choose another`,
    ];
  issuers.set(secret, name);
  return [];
}

function slicesByService(records: readonly SourceRecord[]): Map<string, EndpointSlice[]> {
  const slices = new Map<string, EndpointSlice[]>();
  for (const { ref, object } of records) {
    const name = object?.kind === "EndpointSlice" && object.metadata.labels[SERVICE_NAME_LABEL];
    if (!name) continue;
    const key = keyOf({ kind: "Service", namespace: ref.namespace, name });
    slices.set(key, [...(slices.get(key) ?? []), object]);
  }
  return slices;
}

function unmatchedPorts({ spec }: Service, slices: readonly EndpointSlice[]): string[] {
  // Kubernetes gives a Service with no pods a slice with neither endpoints nor ports.
  if (slices.every(({ endpoints, ports }) => endpoints.length + ports.length === 0)) return [];
  const names = new Set(slices.flatMap(({ ports }) => ports.map(({ name }) => name)));
  const offered = [...names].map((name) => `"${name}"`).join(", ") || "none";
  return spec.ports.flatMap(({ name }, index) =>
    names.has(name)
      ? []
      : `spec.ports[${index}].name: its EndpointSlices have no port named "${name}" (they have ${offered}), so this port has no endpoints; use one name in both`,
  );
}
