import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../admission/refusal.ts";
import type { Connection } from "./connection.ts";

/** A few proxies are no herd, and need not take all the time there is. */
const WIDEST_GAP_MS = 100;

export const STOPPING = new Refusal("stopping", "the edge is stopping");

/** Closes connections at an even pace, so that the other edges meet a trickle. Those that wait are still served. */
export async function closeGradually(connections: readonly Connection[], withinMs: number): Promise<void> {
  const gap = Math.min(WIDEST_GAP_MS, withinMs / connections.length);
  const began = performance.now();
  for (const [index, connection] of connections.entries()) {
    const wait = began + index * gap - performance.now();
    if (wait > 0 && !connection.refusal) await sleep(wait);
    connection.close(STOPPING);
  }
}
