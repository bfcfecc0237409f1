import type { Request } from "./request.ts";
import type { Snapshot } from "./snapshot.ts";
import { parseVersion, type Version } from "./version.ts";

/** How what a proxy kept from an earlier stream compares with a snapshot. */
export type Standing = "empty" | "ahead" | "behind" | "level";

function* reportsIn(request: Request, snapshot: Snapshot): Iterable<[string, Version | undefined]> {
  if (request.type === undefined) return;
  if (request.variant === "sotw") {
    if (request.heldVersion) yield [request.heldVersion, snapshot.typeVersions[request.type]];
    return;
  }
  const live = snapshot.live(request.type);
  for (const [name, version] of Object.entries(request.heldVersions))
    yield [version, live.get(name)?.version];
}

/** Judges by each type's first request. "Level" is no proof: a deletion leaves no version to report. */
export function standingOf(openings: Iterable<Request>, snapshot: Snapshot): Standing {
  let standing: Standing = "empty";
  for (const request of openings) {
    for (const [reported, ours] of reportsIn(request, snapshot)) {
      const theirs = parseVersion(reported);
      if (theirs && theirs.hash === ours?.hash) {
        if (standing === "empty") standing = "level";
      } else if (theirs && theirs.revision > snapshot.revision) {
        return "ahead";
      } else {
        standing = "behind";
      }
    }
  }
  return standing;
}
