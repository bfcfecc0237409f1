import { checkKeyPair } from "@chancery/certs";
import {
  hashOfRecord,
  type ObjectRef,
  type PublishedRecord,
  type Refusal,
  type Secret,
} from "@chancery/model";
import type { Sealer } from "@chancery/seal";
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
  const checked = checkKeyPair({ certificate: data["tls.crt"]?.reveal(), key: data["tls.key"]?.reveal() });
  if (!checked.ok) return { ref, refusal: { field: `data["${checked.entry}"]`, message: checked.message } };
  const sealedKey = await sealer.seal(checked.key, { cluster, namespace: ref.namespace, name: ref.name });
  return { ref, object: { kind: "Secret", metadata, certificate: checked.certificate, sealedKey } };
}

function tooLarge(ref: ObjectRef, bytes: number, limit: number): PublishedRecord {
  const kib = (size: number) => `${Math.ceil(size / 1024)} KiB`;
  const message = `is ${kib(bytes)} once trimmed, over the limit of ${kib(limit)}; split it, or remove what it does not need`;
  return { ref, refusal: { field: "", message } };
}

/** What is invalid or too large becomes a refusal, so that nothing is ever left out. */
export async function prepare(observed: Observed, preparation: Preparation): Promise<Prepared> {
  const { ref, object, refusal, file = "" } = observed;
  let record: PublishedRecord =
    object && "data" in object ? await sealed(ref, object, preparation) : { ref, object, refusal };
  let json = JSON.stringify({ object: record.object, refusal: record.refusal });

  const bytes = Buffer.byteLength(json);
  if (bytes > preparation.maxRecordBytes) {
    record = tooLarge(ref, bytes, preparation.maxRecordBytes);
    json = JSON.stringify({ refusal: record.refusal });
  }
  return {
    json,
    hash: hashOfRecord(record),
    file,
    refusal: record.refusal === refusal ? undefined : record.refusal,
  };
}
