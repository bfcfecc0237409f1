import { now } from "@chancery/telemetry";
import { expect, test } from "vitest";
import { HubClock } from "../index.ts";

test("the offset is found within its stated uncertainty, also after the clock is stepped", async () => {
  let skew = 0;
  const clock = new HubClock({ time: async () => now() + skew });
  for (skew of [60_000, -45_000, 0]) {
    for (let sample = 0; sample < 3; sample++) await clock.sample();
    const { offset, uncertainty } = clock.current;
    // At this size a double holds time to about a quarter of a microsecond.
    expect(Math.abs(offset - skew)).toBeLessThanOrEqual(uncertainty + 0.001);
  }
  expect(clock.toHub(0)).toBe(0);
});
