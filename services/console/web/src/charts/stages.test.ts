import { expect, test } from "vitest";
import { stagesOf, totalDoubtOf } from "./stages.ts";

const edge = (name, uncertainty, acks) => [
  { hop: "edge", edge: name, start: 5, duration: 1, uncertainty },
  ...Object.entries(acks).map(([ack, duration]) => ({
    hop: "proxy",
    edge: name,
    ack,
    start: 6,
    duration,
    uncertainty: 0,
  })),
];

const bars = [
  { hop: "nats", start: 0, duration: 5, uncertainty: 2 },
  ...edge("quick", 8, { first: 1, median: 2, last: 3 }),
  ...edge("slow", 1, { first: 1, median: 40 }),
];

test("puts the slowest edge first, with its ACKs so far on one row", () => {
  expect(stagesOf(bars).map(({ bar, acks }) => [bar.hop, bar.edge, bar.ack, acks.length])).toEqual([
    ["nats", undefined, undefined, 0],
    ["edge", "slow", undefined, 0],
    ["proxy", "slow", "median", 2],
    ["edge", "quick", undefined, 0],
    ["proxy", "quick", "last", 3],
  ]);
});

test("adds up the clocks' uncertainty along each edge's way, and not across edges", () => {
  expect(stagesOf(bars).map(({ doubt }) => doubt)).toEqual([2, 3, 3, 10, 10]);
  expect(totalDoubtOf(bars)).toBe(3);
});
