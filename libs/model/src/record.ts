import { hashOfValue } from "./hash.ts";
import type { PublishedObject, SourceObject } from "./kinds/catalog.ts";
import { withoutSeals } from "./kinds/credentials.ts";
import { withTargetsOf } from "./kinds/policy-targets.ts";
import { describeRef, type ObjectRef } from "./ref.ts";

export interface Refusal {
  /** A path into the manifest, such as `spec.rules[0].matches`. */
  readonly field: string;
  /** What is wrong and what to do. It never quotes a Secret's data. */
  readonly message: string;
  /** The generation that was refused. */
  readonly generation?: number;
  /** Whose generation that is, since a name can be used again. */
  readonly uid?: string;
}

/** All that is known of one object: a usable form, a refusal, or both. */
export interface ObjectRecord<Form> {
  readonly ref: ObjectRef;
  /** Beside a refusal, this is a stand-in: one that fails closed, or the last accepted form. */
  readonly object?: Form;
  readonly refusal?: Refusal;
}

export type SourceRecord = ObjectRecord<SourceObject>;
export type PublishedRecord = ObjectRecord<PublishedObject>;

/** Sealing gives other bytes each time, so the hash leaves the ciphertext out. */
export function hashOfRecord(record: PublishedRecord): string {
  const { object } = record;
  if (object?.kind === "Credentials") return hashOfValue({ ...record, object: withoutSeals(object, "jwe") });
  if (object?.kind !== "Secret") return hashOfValue(record);
  return hashOfValue({ ...record, object: { ...object, sealedKey: object.sealedKey.keyId } });
}

export const describeRefusal = (ref: ObjectRef, { field, message }: Refusal): string =>
  `${describeRef(ref)}: ${field ? `${field}: ` : ""}${message}`;

/**
 * The same for one content whatever it is sealed to and whichever public roots judged it, so that anyone who reads
 * the source can compute it.
 */
export function hashOfContent(record: PublishedRecord): string {
  const { object } = record;
  if (object?.kind === "Credentials")
    return hashOfValue({ ...record, object: withoutSeals(object, "jwe", "keyId") });
  if (object?.kind !== "Secret") return hashOfValue(record);
  const certificate = { ...object.certificate, reachesRoot: undefined, warnings: undefined };
  return hashOfValue({ ...record, object: { ...object, certificate, sealedKey: undefined } });
}

/** What is served for an object as it was published, given its last accepted form. */
export function standInFor(
  published: PublishedObject | undefined,
  accepted: PublishedObject,
): PublishedObject {
  if (published === accepted) return accepted;
  if (published?.kind === "TrafficPolicy" && accepted.kind === "TrafficPolicy")
    return withTargetsOf(published, accepted);
  if (published?.kind === "BackendTLSPolicy" && accepted.kind === "BackendTLSPolicy")
    return withTargetsOf(published, accepted);
  return accepted;
}
