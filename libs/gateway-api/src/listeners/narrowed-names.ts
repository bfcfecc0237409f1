// Where the hub file narrows one member's wildcard listener to a name, another member's may still cover that name.
// Both must claim it, or the narrowed one would pass for the more specific and take it.
import type { Collection, Filing } from "@chancery/incremental";
import { coveringNames, isWildcard, nameSet } from "../hostnames.ts";
import type { Listener } from "./listener.ts";
import type { Parent } from "./parents.ts";
import { carrierOf, portKey } from "./protocols.ts";

const wildcardKey = ({ fleet }: Parent, listener: Listener, wildcard: string) =>
  `${portKey(fleet, listener)}/${carrierOf(listener)}/${wildcard}`;

export function* narrowedNameByWildcard(parent: Parent): Iterable<Filing<string>> {
  for (const listener of parent.listeners) {
    for (const name of listener.claimed) {
      if (name === listener.hostname) continue;
      for (const wider of coveringNames(name).slice(1)) yield [wildcardKey(parent, listener, wider), name];
    }
  }
}

export function claimNarrowedNames(parent: Parent, narrowedNames: Collection<readonly string[]>): Parent {
  const listeners = parent.listeners.map((listener) => {
    const covered = listener.claimed
      .filter(isWildcard)
      .flatMap((wildcard) => narrowedNames.get(wildcardKey(parent, listener, wildcard)) ?? []);
    return covered.length > 0
      ? { ...listener, claimed: nameSet([...listener.claimed, ...covered]) }
      : listener;
  });
  return { ...parent, listeners };
}
