import { hashOf } from "@chancery/model";
import type { IndexEntry, Snapshots } from "@chancery/store";
import { parseResourceKey, parseVersion, type RenderedResource } from "@chancery/xds";
import type { Ledger } from "../ledger.ts";

const READ_AT_ONCE = 64;

/**
 * What another release stored and this one renders differently. Left out are endpoints and secrets, and whatever
 * names something that ours no longer does, since that may be a revoked grant or a withdrawn Secret.
 */
export async function earlierRendering(
  fleet: string,
  stored: ReadonlyMap<string, IndexEntry>,
  ledger: Ledger,
  snapshots: Snapshots,
): Promise<RenderedResource[]> {
  const differing = [...stored].flatMap(([key, { id, version }]) => {
    const ref = parseResourceKey(key);
    const ours = ref && ref.type !== "endpoints" && ref.type !== "secret" && ledger.resource(ref);
    return ours && hashOf(ours.body) !== parseVersion(version)?.hash ? { ours: { ...ours, ...ref }, id } : [];
  });
  const found: RenderedResource[] = [];
  for (let start = 0; start < differing.length; start += READ_AT_ONCE) {
    const turn = differing.slice(start, start + READ_AT_ONCE).map(async ({ ours, id }) => {
      const theirs = await snapshots.resource(fleet, id);
      const [named, slots] = [new Set(ours.dependsOn), new Set(ours.slots?.map((slot) => slot.id))];
      const isSafe =
        theirs?.dependsOn.every((key) => named.has(key)) && theirs.slots.every(({ id }) => slots.has(id));
      return theirs && isSafe ? { ...ours, body: theirs.body } : [];
    });
    found.push(...(await Promise.all(turn)).flat());
  }
  return found;
}
