import { timeColdStart } from "./cold-start.ts";
import { type Latency, measureLatency } from "./latency.ts";
import type { Options } from "./options.ts";
import { type ByProcess, residentMiB } from "./processes.ts";
import { type Stage, setStage } from "./stage.ts";
import { measureStorm, type Storm } from "./storm.ts";
import { type Subject, subjects } from "./subjects/index.ts";

/** What one subject did at one size. */
export interface Run {
  subject: string;
  hosts: number;
  coldStartSeconds: number;
  /** By scenario. */
  latency: Record<string, Latency>;
  storm?: Storm;
  /** After the last scenario. */
  residentMiB: ByProcess;
  /** How often the subject logged each warning. */
  warnings: Record<string, number>;
}

export async function runAtSize(size: number, options: Options): Promise<Run[]> {
  progress(size, "filling the API server");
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
  progress(hosts, `starting ${subject.name}`);
  const startedAt = performance.now();
  const running = await subject.start(stage);
  try {
    const coldStartSeconds = await timeColdStart(stage.hosts, running.envoy, startedAt);
    const latency: Run["latency"] = {};
    for (const scenario of options.scenarios) {
      progress(hosts, `timing ${scenario.name} changes`);
      latency[scenario.name] = await measureLatency(scenario, stage, running.envoy, options);
    }
    if (options.storm) progress(hosts, "renewing every certificate at once");
    const storm = options.storm ? await measureStorm(stage, running.envoy) : undefined;
    const memory = residentMiB();
    await running.verify();
    const warnings = tally(running.warnings());
    return { subject: subject.name, hosts, coldStartSeconds, latency, storm, residentMiB: memory, warnings };
  } catch (error) {
    console.error(`${subject.name} had logged these warnings:`, tally(running.warnings()));
    throw error;
  } finally {
    await running.stop();
  }
}

function tally(messages: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const message of messages) counts[message] = (counts[message] ?? 0) + 1;
  return counts;
}

function progress(hosts: number, step: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${hosts} hosts: ${step}`);
}
