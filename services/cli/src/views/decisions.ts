import type { BlockState, Removal, RevocationState } from "@chancery/console";
import type { Line } from "../terminal/screen.ts";
import { fullNameOf, some } from "../terminal/words.ts";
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

export function viewBlock({ fingerprint, blocked, filed, secrets }: BlockState): Line[] {
  const lines: Line[] = [
    [...MARKS.ok, `Key ${fingerprint} is ${blocked ? "blocked" : "no longer blocked"}.`],
  ];
  if (!blocked) return lines;
  if (secrets.length > 0)
    lines.push([`Put a certificate for a new key into ${some(secrets.map(fullNameOf), 10)}.`]);
  else
    lines.push([
      ...MARKS.warn,
      "No Secret was serving it. Check that this is the fingerprint of the key, and not of a certificate.",
    ]);
  if (!filed)
    lines.push(["To make it last, add it to the hub file:"], [], ["blockedKeys:"], [`  - "${fingerprint}"`]);
  return lines;
}
