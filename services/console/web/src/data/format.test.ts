import { expect, test } from "vitest";
import { estimated, measured } from "./format.ts";

test.each([
  [0.04, 0, "<0.1 ms"],
  [3.12345, 0, "3.1 ms"],
  [12_345.6, 0, "12,300 ms"],
  [3.12345, 0.21, "3.1 ±0.3 ms"],
  [3.12345, 0.95, "3 ±1 ms"],
  [47.3, 12, "50 ±20 ms"],
  [0, 4, "0 ±4 ms"],
])("%d ms, unsure by %d, reads %s", (value, uncertainty, text) => {
  expect(measured(value, uncertainty)).toBe(text);
});

test("an estimate has one digit", () => {
  expect([0.01, 3.7, 47.3].map(estimated)).toEqual(["~0.1 ms", "~4 ms", "~50 ms"]);
});
