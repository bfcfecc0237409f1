import { expect, test } from "vitest";
import { shortfalls, summarise } from "./verdict.ts";

const level = (Passed, more = {}, Failed = 0) => ({ statistics: { Passed, Failed, Skipped: 0 }, ...more });
const whole = { core: false, tests: [] };

test("a test that fails in two profiles is named once", () => {
  const core = level(2, { failedTests: ["Shared"] }, 1);
  const report = {
    profiles: [
      { name: "A", core, extended: level(4) },
      { name: "B", core },
    ],
  };
  expect(shortfalls(report, whole)).toEqual(["Shared failed"]);
  expect(summarise(report)).toEqual(["A: passed 2 of 3 core, 4 of 4 extended", "B: passed 2 of 3 core"]);
});

test("a feature that is not claimed fails a whole run, and no other", () => {
  const report = { profiles: [{ core: level(1), extended: level(0, { unsupportedFeatures: ["Some"] }) }] };
  expect(shortfalls(report, whole)).toEqual([expect.stringContaining("does not list Some")]);
  expect(shortfalls(report, { ...whole, core: true })).toEqual([]);
});

test("a name that matches no test is a failure", () => {
  expect(shortfalls({ profiles: null }, { ...whole, tests: ["Mistyped"] })).toEqual(["No test ran"]);
});
