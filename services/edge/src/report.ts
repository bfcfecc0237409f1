import type { EdgeReport } from "@chancery/store";
import { resourceKey } from "@chancery/xds";
import type { Member } from "./fleet.ts";
import { scrub } from "./scrub.ts";

const MAX_REJECTIONS = 100;

type Tally = Pick<EdgeReport, "acceptances" | "rejections">;

/** Counts a fleet's streams by the revision that they have accepted, and by the content that they refused. */
export function tally(members: Iterable<Member>, servedRevision: number): Tally {
  const accepted = new Map<number, number>();
  const rejected = new Map<string, EdgeReport["rejections"][number]>();
  for (const { node, session } of members) {
    const revision = Math.min(session.acceptedRevision, servedRevision);
    accepted.set(revision, (accepted.get(revision) ?? 0) + 1);
    for (const { resource, message } of session.rejections) {
      const [key, { hash }] = [resourceKey(resource), resource.version];
      const counted = rejected.get(`${key} ${hash}`);
      if (counted) rejected.set(`${key} ${hash}`, { ...counted, streams: counted.streams + 1 });
      else if (rejected.size < MAX_REJECTIONS) {
        rejected.set(`${key} ${hash}`, { resource: key, hash, message: scrub(message), streams: 1, node });
      }
    }
  }
  return {
    acceptances: [...accepted].map(([revision, streams]) => ({ revision, streams })),
    rejections: [...rejected.values()],
  };
}
