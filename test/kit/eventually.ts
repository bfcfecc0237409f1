import { setTimeout as sleep } from "node:timers/promises";

export interface Patience {
  timeout?: number;
  interval?: number;
}

/** Retries `attempt` until it stops throwing. Past the deadline, its last error is the failure. */
export async function eventually<T>(
  attempt: () => T | Promise<T>,
  { timeout = 30_000, interval = 20 }: Patience = {},
): Promise<T> {
  const deadline = performance.now() + timeout;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() >= deadline) throw error;
    }
    await sleep(interval);
  }
}
