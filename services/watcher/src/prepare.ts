import { checkBundle, checkKeyPair } from "@chancery/certs";
import { checkPatch } from "@chancery/envoy";
import {
  CATALOG,
  type ConfigMap,
  type EnvoyPatch,
  hashOfRecord,
  type KindInfo,
  type ObjectRef,
  type PublishedObject,
  type PublishedRecord,
  type Refusal,
  type Secret,
} from "@chancery/model";
import type { Sealer } from "@chancery/seal";
import { sealCredentials } from "./credentials.ts";
import type { Observed } from "./selection.ts";

export interface Preparation {
  readonly cluster: string;
  readonly sealer: Sealer;
  readonly maxRecordBytes: number;
}

/** A record that may leave its cluster. */
export interface Prepared {
  readonly json: string;
  readonly hash: string;
  readonly file: string;
  /** Set when it was refused here, not by its source. */
  readonly refusal?: Refusal;
}

async function sealed(
  ref: ObjectRef,
  secret: Secret,
  { cluster, sealer }: Preparation,
): Promise<PublishedRecord> {
  const { metadata, data } = secret;
  const checked = checkKeyPair({
    certificate: data["tls.crt"]?.reveal(),
    key: data["tls.key"]?.reveal(),
    ca: data["ca.crt"]?.reveal(),
    staple: data["tls.ocsp-staple"]?.reveal(),
  });
  if (!checked.ok) return { ref, refusal: { field: `data["${checked.entry}"]`, message: checked.message } };
  const sealedKey = await sealer.seal(checked.key, { cluster, namespace: ref.namespace, name: ref.name });
  return { ref, object: { kind: "Secret", metadata, certificate: checked.certificate, sealedKey } };
}

/** With no `ca.crt` it trusts nobody. That is no refusal, since no earlier form may stand in for it. */
function bundled(ref: ObjectRef, { kind, metadata, written }: ConfigMap): PublishedRecord {
  if (!written) return { ref, object: { kind, metadata, certificates: [], warnings: [] } };
  const checked = checkBundle(written.reveal());
  if (!checked.ok) return { ref, refusal: { field: 'data["ca.crt"]', message: checked.message } };
  return { ref, object: { kind, metadata, certificates: checked.certificates, warnings: checked.warnings } };
}

/** What is refused stays in its cluster, since the fault may be a private key. */
function vetted(ref: ObjectRef, patch: EnvoyPatch): PublishedRecord {
  const refusal = checkPatch(patch.spec);
  if (!refusal) return { ref, object: patch };
  const { generation, uid } = patch.metadata;
  return { ref, object: CATALOG.EnvoyPatch.closed.parse(patch), refusal: { ...refusal, generation, uid } };
}

async function publishable(
  { ref, object, refusal, isForPolicies }: Observed,
  preparation: Preparation,
): Promise<PublishedRecord> {
  if (object && "data" in object && isForPolicies)
    return { ref, object: await sealCredentials(object, preparation.cluster, preparation.sealer) };
  if (object && "data" in object) return sealed(ref, object, preparation);
  if (object && "written" in object) return bundled(ref, object);
  if (object?.kind === "EnvoyPatch" && !refusal) return vetted(ref, object);
  return { ref, object, refusal };
}

/** The error's own words stay out of it, since they may quote the key. */
const UNSEALABLE: Refusal = {
  field: "data",
  message: "cannot be checked and sealed; issue the certificate again",
};

const toJson = ({ object, refusal }: PublishedRecord): string => JSON.stringify({ object, refusal });

const sizeOf = (record: PublishedRecord): number => Buffer.byteLength(toJson(record));

/** A route keeps the requests that it meant to catch, if that much fits, so that they do not fall through. */
function tooLarge(record: PublishedRecord, limit: number): PublishedRecord {
  const { ref, object } = record;
  const kib = (size: number) => `${Math.ceil(size / 1024)} KiB`;
  const message = `is ${kib(sizeOf(record))} once trimmed, over the limit of ${kib(limit)}; split it, or remove what it does not need`;
  const { generation, uid } = object && "generation" in object.metadata ? object.metadata : {};
  const refused = { ref, refusal: { field: "", message, generation, uid } };
  const info: KindInfo = CATALOG[ref.kind];
  const closed = { ...refused, object: info.closed?.safeParse(object).data as PublishedObject | undefined };
  return sizeOf(closed) <= limit ? closed : refused;
}

/** Never rejects: what is invalid or too large becomes a refusal, so that nothing is ever left out. */
export async function prepare(observed: Observed, preparation: Preparation): Promise<Prepared> {
  const { ref, refusal, file = "" } = observed;
  let record: PublishedRecord = await publishable(observed, preparation).catch(() => ({
    ref,
    refusal: UNSEALABLE,
  }));
  let json = toJson(record);

  if (Buffer.byteLength(json) > preparation.maxRecordBytes) {
    record = tooLarge(record, preparation.maxRecordBytes);
    json = toJson(record);
  }
  return {
    json,
    hash: hashOfRecord(record),
    file,
    refusal: record.refusal === refusal ? undefined : record.refusal,
  };
}
