import { setTimeout as sleep } from "node:timers/promises";

export const DEFAULT_TUNING = {
  pageSize: 500,
  /** The deadline of each call other than a watch. */
  callTimeoutMs: 30_000,
  /** The server is asked to end each watch after this long, which shows that a quiet one was alive. */
  watchSeconds: 20,
  /** How much longer than that a watch may be silent before it counts as dead. */
  silenceGraceMs: 5000,
  /** How often each kind is listed again, to find what a watch has missed. */
  relistMs: 300_000,
  /** How often to look for a CRD that is not installed. */
  rediscoverMs: 10_000,
  /** How often the watch delay is measured. */
  probeMs: 3000,
  minBackoffMs: 100,
  maxBackoffMs: 10_000,
  /** The longest wait while the server cannot be reached at all. */
  maxRedialMs: 1000,
};

export type Tuning = Readonly<typeof DEFAULT_TUNING>;

/** Between half of the time and all of it, so that kinds and watchers do not act in step. */
export const jittered = (ms: number): number => ms * (0.5 + Math.random() / 2);

/** Ends early, without an error, when the signal aborts. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});
