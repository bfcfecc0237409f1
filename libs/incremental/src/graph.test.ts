import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Collection, Graph } from "./index.ts";

const contents = <V>(collection: Collection<V>) => Object.fromEntries(collection.entries());

describe("Graph", () => {
  it("runs a function again when a key that it missed appears, and not once it stops reading it", () => {
    const graph = new Graph();
    const targets = graph.input<number>();
    const links = graph.input<string>();
    const followed = graph.map(links, (target) => targets.get(target) ?? -1);

    graph.commit([links.set("link", "a")]);
    expect(graph.commit([targets.set("a", 1)]).of(followed)).toEqual([{ key: "link", before: -1, after: 1 }]);
    graph.commit([links.set("link", "b")]);
    expect(graph.commit([targets.set("a", 2)]).evaluations).toBe(0);
  });

  it("keeps a key in a union for as long as any part has it", () => {
    const graph = new Graph();
    const [first, second] = [graph.input<number>(), graph.input<number>()];
    const both = graph.union(first, second);

    graph.commit([first.set("a", 1), second.set("a", 2), second.set("b", 3)]);
    expect(contents(both)).toEqual({ a: 1, b: 3 });
    expect(graph.commit([second.set("b", undefined), first.set("b", 3)]).of(both)).toEqual([]);
    graph.commit([first.set("a", undefined), first.set("b", undefined)]);
    expect(contents(both)).toEqual({ a: 2 });
  });

  it("stops the ripple at an equal result, and keeps the old value", () => {
    const graph = new Graph();
    const words = graph.input<string>();
    const initials = graph.map(words, (word) => ({ bytes: [Buffer.from(word.slice(0, 1))] }));
    graph.map(initials, ({ bytes }) => bytes.length);

    graph.commit([words.set("w", "apple")]);
    const before = initials.get("w");
    expect(graph.commit([words.set("w", "avocado")]).evaluations).toBe(1);
    expect(initials.get("w")).toBe(before);
    expect(graph.commit([words.set("w", "banana")]).evaluations).toBe(2);
  });

  it("sees a change inside a value that is not plain data", () => {
    const graph = new Graph();
    const sets = graph.input<Set<number>>();
    graph.commit([sets.set("s", new Set([1]))]);
    expect(graph.commit([sets.set("s", new Set([2]))]).of(sets)).toHaveLength(1);
  });

  it("refuses reads that it could not keep right", () => {
    const listing = new Graph();
    const listed = listing.input<number>();
    listing.map(listed, () => [...listed.entries()].length);
    expect(() => listing.commit([listed.set("a", 1)])).toThrow("cannot list");
    expect(() => listing.commit([])).toThrow("did not finish");

    const cyclic = new Graph();
    const numbers = cyclic.input<number>();
    const looped: Collection<number> = cyclic.map(numbers, () => looped.get("b"));
    expect(() => cyclic.commit([numbers.set("a", 1)])).toThrow("declared before");
  });

  it("equals a plain evaluation after any commits, and reports exactly the differences", () => {
    const key = fc.constantFrom(..."abcdef");
    const item = fc.record({ next: key, tags: fc.array(key, { maxLength: 3 }), weight: fc.nat(3) });
    type Item = typeof item extends fc.Arbitrary<infer T> ? T : never;
    type Get<V> = (key: string) => V | undefined;

    const weigh = ({ weight, next }: Item, get: Get<Item>) =>
      weight === 0 ? undefined : weight + (get(next)?.weight ?? 0);
    function* file({ tags, next }: Item, get: Get<number>): Iterable<[string, number]> {
      for (const [index, tag] of tags.entries()) yield [tag, index + (get(next) ?? 0)];
    }

    const plainly = (items: Map<string, Item>) => {
      const weightOf = (name: string) => {
        const found = items.get(name);
        return found && weigh(found, (next) => items.get(next));
      };
      const groups: Record<string, number[]> = {};
      for (const [, value] of [...items].sort(([a], [b]) => a.localeCompare(b))) {
        for (const [tag, member] of file(value, weightOf)) groups[tag] = [...(groups[tag] ?? []), member];
      }
      return groups;
    };

    const commits = fc.array(fc.array(fc.tuple(key, fc.option(item, { nil: undefined, freq: 3 }))));
    const property = fc.property(commits, (batches) => {
      const graph = new Graph();
      const items = graph.input<Item>();
      const weights = graph.map(items, (value) => weigh(value, (next) => items.get(next)));
      const groups = graph.group(items, (value) => file(value, (next) => weights.get(next)));

      const state = new Map<string, Item>();
      const replayed: Record<string, readonly number[] | undefined> = {};
      for (const batch of batches) {
        for (const [name, value] of batch) value ? state.set(name, value) : state.delete(name);
        for (const change of graph.commit(batch.map((write) => items.set(...write))).of(groups)) {
          expect(change.before).toEqual(replayed[change.key]);
          expect(change.after).not.toEqual(change.before);
          replayed[change.key] = change.after;
        }
        expect(contents(groups)).toEqual(plainly(state));
        expect(replayed).toEqual(plainly(state));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
