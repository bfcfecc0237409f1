import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Turnstile } from "./turnstile.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function crowd(turnstile, size) {
  const entered = [];
  const leave = Array.from({ length: size }, (_, index) => turnstile.queue(() => entered.push(index)));
  return { entered, leave };
}

test("a second's worth pass at once, however long the lull, and the rest in order at the rate", () => {
  const turnstile = new Turnstile(10);
  vi.advanceTimersByTime(60_000);
  const { entered } = crowd(turnstile, 40);
  expect(entered).toHaveLength(10);
  vi.advanceTimersByTime(2_000);
  expect(entered).toEqual([...Array(30).keys()]);
});

test("the queue holds ten seconds' worth, and one who leaves it takes no turn", () => {
  const turnstile = new Turnstile(1);
  const { entered, leave } = crowd(turnstile, 11);
  expect(turnstile.isFull).toBe(true);
  leave[1]();
  expect(turnstile.isFull).toBe(false);
  vi.advanceTimersByTime(1_000);
  expect(entered).toEqual([0, 2]);
});
