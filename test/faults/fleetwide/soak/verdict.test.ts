import { describe, expect, test } from "vitest";
import { Random } from "../random.ts";
import { parseOptions } from "./options.ts";
import { complaintsAbout, formatReport } from "./report.ts";

const outcome = { fault: "edge-killed", takeover: 0.5, recovery: 1, requests: 100, breaches: [] };
const samplesOf = (at, length = 30) =>
  Array.from({ length }, (_, n) => ({ live: 30, resident: 120, ...at(n) }));
const aboutMemory = (samples) => complaintsAbout({ outcomes: [], memory: { "edge-1": samples } });

describe("the soak's verdict", () => {
  test("has nothing against quick recoveries", () => {
    expect(complaintsAbout({ outcomes: [outcome, { ...outcome, recovery: 10 }], memory: {} })).toEqual([]);
  });

  test("names a slow recovery, a broken promise and a run that got stuck", () => {
    const breaches = [{ promise: "never older", what: "round 1 after 2" }];
    const outcomes = [
      { ...outcome, recovery: 10.2 },
      { ...outcome, breaches },
    ];
    expect(complaintsAbout({ outcomes, memory: {}, stuck: "redis-wiped" })).toEqual([
      "no recovery from redis-wiped",
      "edge-killed took 10.2 s, over 10",
      'edge-killed broke "never older": round 1 after 2',
    ]);
  });

  test.for([
    ["the heap", (n) => ({ live: 30 + n / 4 })],
    ["native memory", (n) => ({ resident: 120 + 3 * n })],
  ])("finds a leak in %s", ([, at]) => {
    expect(aboutMemory(samplesOf(at))).toEqual(["the memory of edge-1 grows"]);
  });

  test.for([
    ["a cache that fills", (n) => ({ live: 30 + Math.min(n, 10) })],
    ["a peak", (n) => ({ live: n === 28 ? 90 : 30 })],
  ])("takes %s for no leak", ([, at]) => {
    expect(aboutMemory(samplesOf(at))).toEqual([]);
  });

  test("says so when it has too few samples to judge memory", () => {
    const memory = { "edge-1": samplesOf(() => ({}), 8) };
    expect(formatReport({ outcomes: [outcome], memory })).toContain("Memory was not judged");
  });
});

test("a seed decides the order", () => {
  const orderOf = (seed) => new Random(seed).shuffled([..."abcdefgh"]).join("");
  expect(orderOf(7)).toBe(orderOf(7));
  expect(orderOf(7)).not.toBe(orderOf(8));
});

test("a fault or a number that makes no sense is refused before anything starts", () => {
  expect(() => parseOptions(["--faults", "edge-killed+typo"])).toThrow(/no fault "typo"; choose from/);
  expect(() => parseOptions(["--minutes", "half"])).toThrow(/--minutes: "half"/);
});
