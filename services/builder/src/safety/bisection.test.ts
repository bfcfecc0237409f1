import { expect, test } from "vitest";
import { Bisection } from "./bisection.ts";

const suspects = (...keys) => keys.map((key) => ({ key, tried: "new", fallback: "old" }));

function search(lists, isRefused) {
  const bisection = new Bisection(lists);
  let steps = 0;
  for (; !bisection.isOver; steps++) {
    const undone = bisection.forms.flatMap(([key, form]) => (form === "old" ? key : []));
    bisection.learn(!isRefused((key) => !undone.includes(key)));
  }
  return { culprit: bisection.culprit?.key, steps };
}

test("finds each of a hundred in at most eight steps", () => {
  const keys = Array.from({ length: 100 }, (_, index) => `${index}`);
  for (const bad of keys) {
    const { culprit, steps } = search([suspects(...keys)], (has) => has(bad));
    expect([culprit, steps <= 8]).toEqual([bad, true]);
  }
});

test("of two that are refused only together, blames the later", () => {
  expect(search([suspects("a", "b", "c", "d")], (has) => has("a") && has("c")).culprit).toBe("c");
});

test("widens the search when the first suspects are innocent, and blames nobody when all are", () => {
  const lists = [suspects("a"), [], suspects("a", "b", "c")];
  expect(search(lists, (has) => has("b")).culprit).toBe("b");
  expect(search(lists, () => true)).toEqual({ culprit: undefined, steps: 2 });
});
