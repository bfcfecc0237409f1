import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { insist } from "./insist.ts";

const after = <T>(ms: number, outcome: () => T) =>
  new Promise((resolve) => setTimeout(resolve, ms)).then(outcome);
const dropped = () => after(5_000, () => Promise.reject(new Error("TIMEOUT")));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a dropped request is made again long before its deadline, and no more once there is an answer", async () => {
  const ask = vi.fn(async () => "answer").mockImplementationOnce(dropped);
  const answer = insist(ask);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(await answer).toBe("answer");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(2);
});

test("a slow answer still counts", async () => {
  const answer = insist(vi.fn(dropped).mockImplementationOnce(() => after(4_000, () => "slow")));
  await vi.advanceTimersByTimeAsync(4_000);
  expect(await answer).toBe("slow");
});

test("the first try's deadline is the deadline of all", async () => {
  const failure = insist(dropped).catch(String);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(await failure).toBe("Error: TIMEOUT");
});
