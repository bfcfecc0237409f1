import { z } from "zod";
import { type Identity, identify } from "./identify.ts";
import { CATALOG, type KindInfo, type PublishedObject, type SourceObject } from "./kinds/catalog.ts";
import type { PublishedRecord, Refusal, SourceRecord } from "./record.ts";
import type { Kind, ObjectRef } from "./ref.ts";
import { type Checked, check, UNKNOWN_FIELD, type UnknownFields, withoutNulls } from "./validation.ts";

export type Admission =
  { readonly outcome: "read"; readonly record: SourceRecord } | Exclude<Identity, { outcome: "identified" }>;

interface Manifest {
  readonly metadata: { readonly generation?: unknown; readonly uid?: unknown };
}

function checkParts<T>(schema: z.ZodType<T>, kind: Kind, input: unknown, unknown: UnknownFields): Checked<T> {
  const { confine }: KindInfo = CATALOG[kind];
  const checked = check(schema, input, unknown);
  const rest = !checked.ok && confine?.(input, checked.refusal);
  return rest ? checkParts(schema, kind, rest, unknown) : checked;
}

/** The one door through which manifests come in, from any source. */
export function admit(raw: unknown, unknownFields: UnknownFields): Admission {
  const present = withoutNulls(raw);
  const identity = identify(present);
  if (identity.outcome !== "identified") return identity;

  const { ref, wrongApiVersion } = identity;
  const { metadata } = present as Manifest;
  const manifest = {
    ...(present as Manifest),
    kind: ref.kind,
    metadata: { ...metadata, namespace: ref.namespace },
  };
  const { schema, stored = schema, closed }: KindInfo = CATALOG[ref.kind];

  const refuse = (refusal: Refusal): Admission => {
    const { generation, uid } = metadata;
    const standIn = closed && check(closed as z.ZodType<SourceObject>, manifest, "drop");
    const record = {
      ref,
      refusal: {
        ...refusal,
        ...(typeof generation === "number" && { generation, ...(typeof uid === "string" && { uid }) }),
      },
      ...(standIn?.ok && { object: standIn.value }),
    };
    return { outcome: "read", record };
  };

  if (wrongApiVersion) return refuse({ field: "apiVersion", message: wrongApiVersion });
  const applicable = unknownFields === "drop" ? stored : schema;
  const checked = checkParts(applicable as z.ZodType<SourceObject>, ref.kind, manifest, unknownFields);
  return checked.ok ? { outcome: "read", record: { ref, object: checked.value } } : refuse(checked.refusal);
}

const envelope = z.object({
  object: z.unknown().optional(),
  refusal: z
    .object({
      field: z.string(),
      message: z.string(),
      generation: z.number().optional(),
      uid: z.string().optional(),
    })
    .optional(),
});

const NEWER_FIELD = "is not known to this release; upgrade the builders to that of the cluster's watcher";

const provenance = z.object({
  metadata: z.object({ generation: z.number().optional(), uid: z.string().optional() }),
});

/**
 * Reads a record that another process wrote, perhaps of another release. What it cannot read, it refuses.
 * A watcher publishes only the fields that its release acts on, so to drop one could be to drop a restriction.
 */
export function parseRecord(ref: ObjectRef, json: string): PublishedRecord {
  let written: z.output<typeof envelope>;
  try {
    written = envelope.parse(JSON.parse(json));
  } catch {
    return {
      ref,
      refusal: { field: "", message: "its record cannot be read; restart the cluster's watcher" },
    };
  }
  const { refusal } = written;
  if (refusal && written.object === undefined) return { ref, refusal };

  const { schema, published = schema, closed }: KindInfo = CATALOG[ref.kind];
  const checked = checkParts(published as z.ZodType<PublishedObject>, ref.kind, written.object, "refuse");
  if (checked.ok) return { ref, object: namedAs(ref, checked.value), ...(refusal && { refusal }) };

  const { field, message } = checked.refusal;
  const standIn = closed && check(closed as z.ZodType<PublishedObject>, written.object, "drop");
  return {
    ref,
    refusal: refusal ?? {
      field,
      message: message === UNKNOWN_FIELD ? NEWER_FIELD : message,
      ...provenance.safeParse(written.object).data?.metadata,
    },
    ...(standIn?.ok && { object: namedAs(ref, standIn.value) }),
  };
}

/** The key decides which object this is, whatever the record claims. */
function namedAs({ namespace, name }: ObjectRef, object: PublishedObject): PublishedObject {
  Object.assign(object.metadata, { namespace, name });
  return object;
}
