import { createLogger } from "@chancery/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkQueue } from "./work-queue.ts";

function queueOf(job, concurrency, laneOf) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [started, logged] = [[], []];
  const log = createLogger("warn", { write: (line) => logged.push(line) });
  const queue = new WorkQueue((key) => started.push(key) && job(key), {
    task: "work",
    log,
    concurrency,
    laneOf,
  });
  return { queue, started, logged };
}

test("few keys run at once, none twice at once, and a busy key starves no other", async () => {
  const { queue, started } = queueOf(() => new Promise((resolve) => setTimeout(resolve, 10, "done")), 2);
  for (const key of ["a", "a", "b", "c", "d", "a", "b", "c"]) queue.add(key);
  await vi.advanceTimersByTimeAsync(5);
  expect([started, queue.size]).toEqual([["a", "b"], 4]);
  await vi.runAllTimersAsync();
  expect([started, queue.size]).toEqual([["a", "b", "a", "c", "d", "b"], 0]);
});

test("a key that fails is tried ever more rarely, is logged once, and holds up no other", async () => {
  const { queue, started, logged } = queueOf(
    async (key) => (key === "bad" ? Promise.reject(new Error("no")) : "done"),
    1,
  );
  queue.add("bad");
  queue.add("good");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(started.slice(0, 3)).toEqual(["bad", "good", "bad"]);
  expect(started.length).toBeLessThan(15);
  expect([logged.length, queue.size]).toEqual([1, 1]);
  await queue.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("a lane that hangs holds up no other, and a key that leaves it runs once", async () => {
  const lanes = { a: "slow", b: "slow", c: "slow", d: "quick" };
  const job = (key) => new Promise((resolve) => setTimeout(resolve, key === "a" ? 1_000 : 1, "done"));
  const { queue, started } = queueOf(job, 1, (key) => lanes[key]);
  for (const key of Object.keys(lanes)) queue.add(key);
  lanes.c = "quick";
  queue.add("c");
  await vi.advanceTimersByTimeAsync(500);
  expect(started).toEqual(["a", "d", "c"]);
  await vi.runAllTimersAsync();
  expect([started, queue.size]).toEqual([["a", "d", "c", "b"], 0]);
});
