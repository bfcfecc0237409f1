import type { Envoy } from "../kit/index.ts";
import { endpointChurn, underChurn } from "./churn.ts";
import { timeColdStart } from "./cold-start.ts";
import { type Latency, measureLatency } from "./latency.ts";
import type { Options } from "./options.ts";
import { type ByProcess, residentMiB } from "./processes.ts";
import { progress } from "./progress.ts";
import { type Stage, setStage } from "./stage.ts";
import { measureStorm, type Storm } from "./storm.ts";
import { type Subject, subjects } from "./subjects/index.ts";

export const CHURN_PER_SECOND = 200;

/** What one subject did at one size. */
export interface Run {
  subject: string;
  hosts: number;
  coldStartSeconds: number;
  /** By scenario. */
  latency: Record<string, Latency>;
  /** The same, while other hosts' endpoints change. */
  churn: Record<string, Latency & { perSecond: number }>;
  storm?: Storm;
  /** After the last scenario. */
  residentMiB: ByProcess;
  /** How often the subject logged each warning. */
  warnings: Record<string, number>;
}

export async function runAtSize(size: number, options: Options): Promise<Run[]> {
  progress(`${size} hosts: filling the API server`);
  const stage = await setStage(size);
  try {
    const runs: Run[] = [];
    for (const subject of subjects) runs.push(await runSubject(subject, stage, options));
    return runs;
  } finally {
    await stage.stop();
  }
}

async function runSubject(subject: Subject, stage: Stage, options: Options): Promise<Run> {
  const hosts = stage.hosts.length;
  const step = (what: string) => progress(`${hosts} hosts, ${subject.name}: ${what}`);
  step("starting");
  const running = await subject.start(stage);
  const { envoy } = running;
  try {
    const coldStartSeconds = await timeColdStart(stage.hosts, envoy, running.startedAt);
    const latency: Run["latency"] = {};
    for (const scenario of options.scenarios) {
      step(`timing ${scenario.name} changes`);
      latency[scenario.name] = await measureLatency(scenario, stage, envoy, options);
    }
    const isChurned = options.trials.has("churn") && hosts === options.sizes.at(-1) && hosts > 1;
    if (isChurned) step("timing changes under churn");
    const churn = isChurned ? await measureUnderChurn(stage, envoy, options) : {};
    if (options.trials.has("storm")) step("renewing every certificate at once");
    const storm = options.trials.has("storm") ? await measureStorm(stage, envoy) : undefined;
    const memory = residentMiB();
    await running.finish();
    const warnings = tally(running.warnings());
    const figures = { coldStartSeconds, latency, churn, storm, residentMiB: memory };
    return { subject: subject.name, hosts, ...figures, warnings };
  } catch (error) {
    console.error(`${subject.name} had logged these warnings:`, tally(running.warnings()));
    throw error;
  } finally {
    await running.stop();
  }
}

/** Half of the hosts are timed, while the other half's endpoints move between the backends. */
async function measureUnderChurn(stage: Stage, envoy: Envoy, options: Options): Promise<Run["churn"]> {
  const half = Math.ceil(stage.hosts.length / 2);
  const [timed, churned] = [stage.hosts.slice(0, half), stage.hosts.slice(half)];
  const move = await endpointChurn(stage, churned);

  const churn: Run["churn"] = {};
  for (const scenario of options.scenarios.filter(({ addsHost }) => !addsHost)) {
    const measure = () => measureLatency(scenario, stage, envoy, options, timed);
    const { result, perSecond } = await underChurn(CHURN_PER_SECOND, move, measure);
    churn[scenario.name] = { ...result, perSecond };
  }
  return churn;
}

export function tally(messages: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const message of messages) counts[message] = (counts[message] ?? 0) + 1;
  return counts;
}
