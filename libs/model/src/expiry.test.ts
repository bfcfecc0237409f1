import { expect, test } from "vitest";
import { expiringFrom } from "./expiry.ts";

const DAY = 86_400_000;

test.each([
  [365, 351],
  [90, 76],
  [45, 38],
])("a certificate of %i days is expiring from day %i", (life, day) => {
  expect(expiringFrom(DAY, DAY + life * DAY)).toBe(DAY + day * DAY);
});
