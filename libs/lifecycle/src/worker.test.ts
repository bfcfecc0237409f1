import { createLogger } from "@chancery/telemetry";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Worker } from "./worker.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(0);

/** A worker whose runs end when the test says so. */
function workerOf(everyMs?: number) {
  const runs = [];
  const logged = [];
  const log = createLogger("info", { write: (line) => logged.push(JSON.parse(line).msg) });
  const job = () => new Promise<void>((finish, fail) => runs.push({ finish, fail }));
  return { runs, logged, worker: new Worker(job, { task: "sweep", log, everyMs }) };
}

test("kicks during a run are answered by one more run, and resolve only when that has ended", async () => {
  const { worker, runs } = workerOf();
  void worker.kick();
  await settle();
  const answered = vi.fn();
  for (let kick = 0; kick < 3; kick++) void worker.kick().then(answered);
  await settle();
  expect(runs).toHaveLength(1);

  runs[0].finish();
  await settle();
  expect(answered).not.toHaveBeenCalled();
  runs[1].finish();
  await settle();
  expect(answered).toHaveBeenCalledTimes(3);
  expect(runs).toHaveLength(2);
});

test("an outage is retried, and logged once with its end", async () => {
  const { worker, runs, logged } = workerOf(100);
  void worker.kick();
  await settle();
  for (let attempt = 0; attempt < 3; attempt++) {
    runs[attempt].fail(new Error("no broom"));
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(worker.failure).toBe("cannot sweep: no broom");

  runs[3].finish();
  await settle();
  expect(worker.failure).toBeUndefined();
  expect(logged).toEqual(["cannot sweep", "can sweep again"]);
});

test("stopping waits for the run under way, and leaves no run and no timer", async () => {
  const { worker, runs } = workerOf(100);
  void worker.kick();
  await settle();
  const queued = worker.kick();
  const stopped = vi.fn();
  void worker.stop().then(stopped);
  await settle();
  expect(stopped).not.toHaveBeenCalled();

  runs[0].finish();
  await Promise.all([queued, worker.kick(), settle()]);
  expect(stopped).toHaveBeenCalled();
  expect(runs).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
});
