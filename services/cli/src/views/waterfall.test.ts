import { barsOf } from "@chancery/store";
import { expect, test } from "vitest";
import { render } from "../terminal/screen.ts";
import { estimated, measured } from "./precision.ts";
import { waterfall } from "./waterfall.ts";

const pushOf = (edge, delay = 0) => ({
  edge,
  clockUncertainty: 0.2,
  loadedAt: 1009,
  pushedAt: 1010,
  firstAckAt: 1012,
  medianAckAt: 1014,
  lastAckAt: 1018 + delay,
});

const TIMELINE = {
  watchDelay: 2.34,
  observedAt: 1000,
  publishedAt: 1002.04,
  watcherClockUncertainty: 1.3,
  receivedAt: 1003.37,
  builtAt: 1007,
  committedAt: 1008.5,
  builderClockUncertainty: 0.1,
  pushes: [pushOf("hub-1")],
};

const drawn = (changes, width = 80, lagging = []) =>
  render(waterfall(barsOf({ ...TIMELINE, ...changes }), lagging, width), { colour: false });

test("each hop has a bar that starts where the last one ended", () => {
  expect(`\n${drawn({})}`).toMatchInlineSnapshot(`
    "
    HOP                       TOOK   DONE AT
    source (estimate)        ~2 ms            ░░░░
    watcher                 2.0 ms    2.0 ms      ████
    NATS                   1 ±2 ms   3 ±2 ms          ███
    builder                 3.6 ms   7 ±2 ms             ██████
    Redis                   1.5 ms   9 ±2 ms                   ███
    edge hub-1         1.5 ±0.4 ms  10 ±2 ms                      ███
      first ACK             2.0 ms  12 ±2 ms                         ▒▒▒▒
      median ACK            4.0 ms  14 ±2 ms                         ▒▒▒▒▒▒▒▒
      last ACK              8.0 ms  18 ±2 ms                         ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
    "
  `);
});

test("a source that is not measured has no bar", () => {
  expect(drawn({ watchDelay: 0 })).toMatch(/^source +not measured$/m);
});

test("an edge with a proxy that lags comes first, and has no last ACK", () => {
  const mute = { ...pushOf("mute"), firstAckAt: 0, medianAckAt: 0, lastAckAt: 0 };
  const text = drawn({ pushes: [pushOf("slow", 90), mute, pushOf("partial")] }, 80, ["partial"]);
  expect(text).toMatch(
    /edge partial.*\n +first ACK.*\n +last ACK +not yet\nedge mute.*\n +last ACK +not yet\nedge slow/,
  );
});

test.for([50, 80, 200])(
  "50 edges fit %i columns, the slowest first and the quick ones on a row each",
  (width) => {
    const pushes = Array.from({ length: 50 }, (_, n) => pushOf(`chancery-edge-6d5f7c9b8-x2x4z-${n}`, n));
    const lines = drawn({ pushes }, width).trimEnd().split("\n");
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(width);
    const edges = lines
      .filter((line) => line.startsWith("edge"))
      .map((line) => Number(/-(\d+) /.exec(line)[1]));
    expect(edges).toEqual(pushes.map((_, n) => 49 - n));
    expect(lines).toHaveLength(6 + 3 * 4 + 1 + 47);
  },
);

test.for([
  [0.01, 0, "<0.1 ms"],
  [1.234, 0, "1.2 ms"],
  [123.4, 0, "123 ms"],
  [12_345, 0, "12300 ms"],
  [1.234, 0.02, "1.2 ±0.1 ms"],
  [1.234, 0.31, "1.2 ±0.4 ms"],
  [1.634, 0.95, "2 ±1 ms"],
  [0, 1.3, "0 ±2 ms"],
  [47.3, 12, "50 ±20 ms"],
])("%d ms, give or take %d, reads %s", ([value, uncertainty, text]) => {
  expect(measured(value, uncertainty)).toBe(text);
});

test("an estimate has one digit", () => {
  expect([0.01, 0.44, 2.6, 149].map(estimated)).toEqual(["~0.1 ms", "~0.4 ms", "~3 ms", "~100 ms"]);
});
