import { expect, test } from "vitest";
import { latencyOf } from "./latency.ts";

const NOW = 1_800_000_000_000;
const change = (took, listed = false) => ({
  listed,
  observedAt: NOW - 500,
  publishedAt: NOW - 500 + took,
  pushes: [],
});

test("percentiles are of changes that were seen to happen, not of a first listing", () => {
  const { overall } = latencyOf([change(1), change(2), change(9), change(400, true)], NOW, 60_000, 6);
  expect(overall.watcher).toEqual({ p50: 2, p99: 9, count: 3 });
});
