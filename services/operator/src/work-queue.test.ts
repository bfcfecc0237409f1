import { createLogger } from "@chancery/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkQueue } from "./work-queue.ts";

function queueOf(job, concurrency) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [started, logged] = [[], []];
  const log = createLogger("warn", { write: (line) => logged.push(line) });
  const queue = new WorkQueue((key) => started.push(key) && job(key), { task: "work", log, concurrency });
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
