import { MAX_RECORD_BYTES } from "@chancery/bus";
import { keyOf, type PublishedRecord, parseRecord } from "@chancery/model";
import { generateSealKeys, Sealer } from "@chancery/seal";
import type { SourcedRecord } from "@chancery/source";
import { prepare } from "./prepare.ts";
import { byContent, type Observed, Selection } from "./selection.ts";

/** Seals to a key that nobody keeps. */
async function rehearsal(cluster: string): Promise<(observed: Observed) => Promise<PublishedRecord>> {
  const sealer = await Sealer.fromPem((await generateSealKeys()).publicKey);
  return async (observed) => {
    const { json } = await prepare(observed, { cluster, sealer, maxRecordBytes: MAX_RECORD_BYTES });
    return parseRecord(observed.ref, json);
  };
}

/** The records that a builder would get from a watcher of these objects. */
export async function publishOffline(
  cluster: string,
  records: readonly SourcedRecord[],
): Promise<PublishedRecord[]> {
  const publish = await rehearsal(cluster);
  const selected = new Selection().apply(new Map(records.map((record) => [keyOf(record.ref), record])));
  const published: PublishedRecord[] = [];
  for (const observed of selected.values()) if (observed) published.push(await publish(observed));
  return published;
}

/** What a builder would get for one record if it were published, and so with the same `hashOfContent`. */
export async function asPublished(cluster: string, record: SourcedRecord): Promise<PublishedRecord> {
  const publish = await rehearsal(cluster);
  return publish(byContent(record));
}
