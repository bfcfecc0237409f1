import { expect, test } from "vitest";
import { clustersBehind, laterPosition } from "./index.ts";

const at = (epoch: number, sequence: number) => ({ epoch, sequence });

test("the epoch outranks the sequence", () => {
  expect(laterPosition(at(1, 9), at(2, 0))).toEqual(at(2, 0));
  expect(laterPosition(at(2, 1), at(2, 0))).toEqual(at(2, 1));
});

test("only a cluster that both know can be behind", () => {
  const candidate = { behind: at(1, 1), level: at(1, 2), ahead: at(2, 0), constructor: at(0, 0) };
  const known = { behind: at(1, 2), level: at(1, 2), ahead: at(1, 2), removed: at(1, 2) };
  expect(clustersBehind(candidate, known)).toEqual(["behind"]);
});
