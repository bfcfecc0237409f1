import { Digest } from "@chancery/model";
import type { ResourceType } from "./resource-types.ts";
import type { ServedResource } from "./served-resource.ts";
import { earliest } from "./since.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Version } from "./version.ts";

export interface WholeState {
  readonly resources: readonly ServedResource[];
  /** Those of them that have left the snapshot. */
  readonly lingering: readonly ServedResource[];
  readonly version: Version;
}

/** The content of a response in which omission deletes. What is `leaving` is still listed, as it last was. */
export function wholeState(
  snapshot: Snapshot,
  type: ResourceType,
  isWanted: (name: string) => boolean,
  leaving: Iterable<string>,
): WholeState {
  const live = [...snapshot.live(type).values()].filter(({ name }) => isWanted(name));
  const departures = [...leaving].flatMap((name) => snapshot.departed(type).get(name) ?? []);
  if (departures.length === 0)
    return { resources: live, lingering: [], version: snapshot.typeVersions[type] };

  const lingering = departures.map(({ resource }) => resource);
  const resources = [...live, ...lingering];
  const digest = new Digest();
  for (const { name, version } of resources) digest.replace(name, undefined, version.hash);
  // Dated before the first departure, so that another edge would know that the proxy may hold them.
  const revision = earliest(departures.map(({ lastSeen }) => lastSeen));
  return { resources, lingering, version: { revision, hash: digest.toString() } };
}
