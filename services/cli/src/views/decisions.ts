import type { Removal, RevocationState } from "@chancery/console";
import type { Line } from "../terminal/screen.ts";
import { MARKS } from "./marks.ts";

export function viewRemoval({ cluster, fleets, listed }: Removal): Line[] {
  const lines: Line[] = [[...MARKS.ok, `Cluster ${cluster} is removed.`]];
  if (fleets.length > 0) lines.push([`The builders are taking its objects out of ${fleets.join(", ")}.`]);
  if (listed)
    lines.push([...MARKS.warn, "The hub file still lists it. Take it out, unless it is to join again."]);
  return lines;
}

export function viewRevocation(
  subject: string,
  { entry, revoked, filed, recognised }: RevocationState,
): Line[] {
  const lines: Line[] = [[...MARKS.ok, `${subject} is ${revoked ? "revoked" : "no longer revoked"}.`]];
  if (!revoked) return lines;
  if (!recognised) lines.push([...MARKS.warn, "The hub knows no such cluster or fleet. Check the spelling."]);
  if (!filed) lines.push(["To make it last, add it to the hub file:"], [], ["revoked:"], [`  - ${entry}`]);
  return lines;
}
