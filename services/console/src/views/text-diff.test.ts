import { expect, test } from "vitest";
import { textDiff } from "./text-diff.ts";

const lines = (count: number, word: string) =>
  Array.from({ length: count }, (_, at) => `${word} ${at}`).join("\n");

test("one edit in a long text shows with its neighbours", () => {
  const before = lines(50_000, "line");
  const { hunks, truncated } = textDiff(before, before.replace("line 700\n", "edited\n"));
  expect([hunks.length, hunks[0]?.oldStart, hunks[0]?.lines.length, truncated]).toEqual([1, 698, 8, false]);
});

test("a long addition is cut short", () => {
  const { hunks, truncated } = textDiff("", lines(5_000, "new"));
  expect([hunks[0]?.lines[0], hunks[0]?.lines.length, truncated]).toEqual(["+new 0", 1_000, true]);
});

test("texts with nothing in common are not compared to the end", () => {
  expect(textDiff(lines(50_000, "old"), lines(50_000, "new"))).toEqual({ hunks: [], truncated: true });
});
