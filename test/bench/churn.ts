import { setTimeout as sleep } from "node:timers/promises";
import { manifests } from "../kit/index.ts";
import type { Host } from "./hosts.ts";
import type { Stage } from "./stage.ts";

/** More than so many unanswered writes, and the source has fallen behind: the next ones are left out. */
const MAX_UNANSWERED = 32;

/** Gives a function that moves the next of these hosts' endpoints to the other backend. */
export async function endpointChurn({ kubernetes, backends }: Stage, hosts: Host[]) {
  const slices = backends.map((to) => hosts.map(({ name }) => manifests.endpointSlice(name, to)));
  await kubernetes.apply(...slices[0]);
  let moves = 0;
  return () => {
    const [lap, index] = [Math.floor(moves / hosts.length), moves++ % hosts.length];
    return kubernetes.replace(slices[(lap + 1) % 2][index]);
  };
}

/** Runs `measure` while `write` is called at a steady rate. `perSecond` is the rate that was reached. */
export async function underChurn<T>(
  rate: number,
  write: () => Promise<unknown>,
  measure: () => Promise<T>,
): Promise<{ result: T; perSecond: number }> {
  const startedAt = performance.now();
  const unanswered = new Set<Promise<unknown>>();
  let [written, isOver] = [0, false];

  async function churn() {
    for (let round = 0; !isOver; round++) {
      const early = startedAt + (round * 1000) / rate - performance.now();
      if (early > 0) await sleep(early);
      if (unanswered.size >= MAX_UNANSWERED) continue;
      written++;
      const answer = write().then(() => unanswered.delete(answer));
      unanswered.add(answer);
    }
  }

  const [result] = await Promise.all([measure().finally(() => (isOver = true)), churn()]);
  const perSecond = (written * 1000) / (performance.now() - startedAt);
  await Promise.all(unanswered);
  return { result, perSecond };
}
