import { MAX_RECORD_BYTES } from "@chancery/bus";
import { keyOf, type PublishedRecord, parseRecord } from "@chancery/model";
import { generateSealKeys, Sealer } from "@chancery/seal";
import type { SourcedRecord } from "@chancery/source";
import { prepare } from "./prepare.ts";
import { Selection } from "./selection.ts";

/** The records that a builder would get from a watcher of these objects, sealed to a key that nobody keeps. */
export async function publishOffline(
  cluster: string,
  records: readonly SourcedRecord[],
): Promise<PublishedRecord[]> {
  const sealer = await Sealer.fromPem((await generateSealKeys()).publicKey);
  const selected = new Selection().apply(new Map(records.map((record) => [keyOf(record.ref), record])));
  const published: PublishedRecord[] = [];
  for (const observed of selected.values()) {
    if (!observed) continue;
    const { json } = await prepare(observed, { cluster, sealer, maxRecordBytes: MAX_RECORD_BYTES });
    published.push(parseRecord(observed.ref, json));
  }
  return published;
}
