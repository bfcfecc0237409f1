import { expect, test, vi } from "vitest";
import { closeGradually } from "./drain.ts";

const clock = vi.hoisted(() => ({ now: 0 }));
vi.mock("node:timers/promises", () => ({
  async setTimeout(milliseconds) {
    clock.now += milliseconds;
  },
}));
vi.spyOn(performance, "now").mockImplementation(() => clock.now);

test.for([
  [4, 200, [0, 50, 100, 150]],
  [3, 60_000, [0, 100, 200]],
  [2, 0, [0, 0]],
])("%i connections are closed evenly within %i ms", async ([size, withinMs, expected]) => {
  const [began, times] = [clock.now, []];
  await closeGradually(Array(size).fill({ close: () => times.push(clock.now - began) }), withinMs);
  expect(times).toEqual(expected);
});
