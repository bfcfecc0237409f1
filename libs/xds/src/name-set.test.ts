import fc from "fast-check";
import { expect, test } from "vitest";
import { CommonNames, NameSet } from "./name-set.ts";

const namesFrom = (first, count) => Array.from({ length: count }, (_, index) => `name-${first + index}`);

test("sets that share names each behave as a set of their own", () => {
  const start = fc.tuple(fc.nat(40), fc.nat(200)).map(([first, count]) => namesFrom(first, count));
  const edit = fc.tuple(fc.nat(2), fc.constantFrom("add", "delete"), fc.constantFrom(...namesFrom(0, 250)));
  fc.assert(
    fc.property(fc.tuple(start, start, start), fc.array(edit, { size: "large" }), (starts, edits) => {
      const common = new CommonNames();
      const pairs = starts.map((names) => [new NameSet([...names, ...names], common), new Set(names)]);
      for (const [which, verb, name] of edits) {
        const [ours, model] = pairs[which];
        if (verb === "delete") expect(ours.delete(name)).toBe(model.delete(name));
        else for (const set of [ours, model]) set.add(name);
      }
      for (const [ours, model] of pairs) {
        expect([[...ours].sort(), ours.size]).toEqual([[...model].sort(), model.size]);
        expect(namesFrom(0, 250).filter((name) => ours.has(name) !== model.has(name))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test("a proxy that asks for nearly the same names shares them, and one that asks for others does not", () => {
  const common = new CommonNames();
  const first = common.near(namesFrom(0, 1000));
  expect(common.near(namesFrom(10, 1000))).toBe(first);
  expect(common.near(namesFrom(500, 1000))).not.toBe(first);
});
