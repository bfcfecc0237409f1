import { timeColdStart } from "./cold-start.ts";
import { HTTPS_PORT } from "./hosts.ts";
import { measureLatency } from "./latency.ts";
import type { Options } from "./options.ts";
import { residentMiB } from "./processes.ts";
import { progress } from "./progress.ts";
import { type Run, tally } from "./run.ts";
import { newHost } from "./scenarios/new-host.ts";
import { newPlainHost } from "./scenarios/new-plain-host.ts";
import { secret } from "./scenarios/secret.ts";
import { setStage } from "./stage.ts";
import { chancery } from "./subjects/chancery.ts";

const OPTED_IN = { routeTables: "Hashed", onDemandCertificates: { port: HTTPS_PORT } };

/** Adds hosts to a Fleet that has opted in. The cold start visits each host, so a rotation is of a loaded certificate. */
export async function measureLayouts(hosts: number, options: Options): Promise<Run> {
  const step = (what: string) => progress(`${hosts} hosts, opted in: ${what}`);
  step("filling the API server");
  const stage = await setStage(hosts, OPTED_IN);
  try {
    step("starting");
    const running = await chancery.start(stage);
    try {
      const coldStartSeconds = await timeColdStart(stage.hosts, running.envoy, running.startedAt);
      const latency: Run["latency"] = {};
      for (const scenario of [secret, newPlainHost, { ...newHost, isSlow: false }]) {
        step(`timing ${scenario.name} changes`);
        latency[scenario.name] = await measureLatency(scenario, stage, running.envoy, options);
      }
      const figures = { coldStartSeconds, latency, churn: {}, residentMiB: residentMiB() };
      return { subject: "opted in", hosts, ...figures, warnings: tally(running.warnings()) };
    } finally {
      await running.stop();
    }
  } finally {
    await stage.stop();
  }
}
