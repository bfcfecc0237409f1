import type { Change, Group } from "./collection.ts";
import { equal } from "./equal.ts";
import { type ChangesOf, DerivedTable } from "./table.ts";

export type Filing<V> = readonly [group: string, member: V];

/** For one group: the members that each recomputed source now gives it, perhaps none. */
type Replacements<V> = Map<string, V[]>;

export class GroupTable<From, V> extends DerivedTable<From, readonly Filing<V>[], Group<V>> {
  /** The groups in which each source has members. */
  readonly #groupsOf = new Map<string, readonly string[]>();
  /** For each group, the source of each member, in the members' order. */
  readonly #sourcesOf = new Map<string, readonly string[]>();

  settle(changesOf: ChangesOf): Change<Group<V>>[] {
    const touched = new Map<string, Replacements<V>>();

    this.recompute(changesOf, (source, filings = []) => {
      const formerGroups = this.#groupsOf.get(source) ?? [];
      if (filings.length + formerGroups.length === 0) return;
      const filed = new Map<string, V[]>();
      for (const [group, member] of filings) upsert(filed, group, () => []).push(member);

      if (filed.size > 0) this.#groupsOf.set(source, [...filed.keys()]);
      else this.#groupsOf.delete(source);
      for (const group of formerGroups) upsert(filed, group, () => []);

      for (const [group, members] of filed) {
        if (equal(members, this.#membersFrom(source, group))) continue;
        upsert(touched, group, () => new Map()).set(source, members);
      }
    });

    const changes: Change<Group<V>>[] = [];
    for (const [group, replacements] of touched) this.put(group, this.#merge(group, replacements), changes);
    return changes;
  }

  #membersFrom(source: string, group: string): readonly V[] {
    return this.values.get(group)?.slice(...spanOf(source, this.#sourcesOf.get(group) ?? [])) ?? [];
  }

  /** One pass over the group, however many of its sources changed. */
  #merge(group: string, replacements: Replacements<V>): Group<V> | undefined {
    const oldMembers = this.values.get(group) ?? [];
    const oldSources = this.#sourcesOf.get(group) ?? [];
    const members: V[][] = [];
    const sources: string[][] = [];
    let kept = 0;
    for (const [source, replacement] of [...replacements].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const [start, end] = spanOf(source, oldSources);
      members.push(oldMembers.slice(kept, start), replacement);
      sources.push(
        oldSources.slice(kept, start),
        replacement.map(() => source),
      );
      kept = end;
    }
    members.push(oldMembers.slice(kept));
    sources.push(oldSources.slice(kept));

    const merged = joined(members);
    if (!isGroup(merged)) {
      this.#sourcesOf.delete(group);
      return undefined;
    }
    this.#sourcesOf.set(group, joined(sources));
    return merged;
  }
}

const isGroup = <V>(members: readonly V[]): members is Group<V> => members.length > 0;

/** Where a source is, or would be, in a sorted list. */
function spanOf(source: string, sorted: readonly string[]): [start: number, end: number] {
  let start = 0;
  for (let limit = sorted.length; start < limit; ) {
    const middle = (start + limit) >>> 1;
    if ((sorted[middle] ?? source) < source) start = middle + 1;
    else limit = middle;
  }
  let end = start;
  while (sorted[end] === source) end++;
  return [start, end];
}

/** Like `flat`, but several times faster, and with no spare capacity in the result. */
function joined<T>(parts: readonly T[][]): T[] {
  const all = new Array<T>(parts.reduce((length, part) => length + part.length, 0));
  let index = 0;
  for (const part of parts) for (const item of part) all[index++] = item;
  return all;
}

function upsert<T>(map: Map<string, T>, key: string, create: () => NoInfer<T>): T {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
