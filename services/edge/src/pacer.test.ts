import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Pacer } from "./pacer.ts";

test("runs so many tasks a turn, in order, and one that is asked for twice only once", async () => {
  const pacer = new Pacer(2);
  const ran = [];
  const tasks = [0, 1, 2, 3, 4].map((index) => () => ran.push(index));
  for (const task of [...tasks, tasks[2]]) pacer.run(task);
  expect(ran).toEqual([0, 1]);
  await nextTurn();
  expect(ran).toEqual([0, 1, 2, 3]);
  await nextTurn();
  expect(ran).toEqual([0, 1, 2, 3, 4]);
});
