import type { Run } from "./run.ts";

/** A target is a ratio of two figures from one run of the benchmark, since machines differ and are noisy. */
export interface Verdict {
  target: string;
  ratio: number;
  limit: number;
  met: boolean;
}

type Target = (runs: Run[]) => Omit<Verdict, "met">[];

const sizeHardlyMatters: Target = (runs) => {
  const [smallest, ...larger] = runs.filter(({ subject }) => subject === "chancery");
  const largest = larger.at(-1);
  if (!smallest || !largest) return [];
  return Object.entries(largest.latency).map(([scenario, { p50 }]) => ({
    target: `${scenario}: p50 at ${largest.hosts} hosts over p50 at ${smallest.hosts}`,
    ratio: p50 / smallest.latency[scenario].p50,
    limit: 2,
  }));
};

const targets: Target[] = [sizeHardlyMatters];

/** `runs` are in ascending order of size. */
export function judge(runs: Run[]): Verdict[] {
  return targets
    .flatMap((target) => target(runs))
    .map((verdict) => ({ ...verdict, met: verdict.ratio <= verdict.limit }));
}
