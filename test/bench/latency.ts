import { setTimeout as sleep } from "node:timers/promises";
import type { Envoy } from "../kit/index.ts";
import type { Host } from "./hosts.ts";
import type { Options } from "./options.ts";
import { percentile } from "./percentile.ts";
import { type ByProcess, cpuMilliseconds, cpuPerChange } from "./processes.ts";
import type { Change, Scenario } from "./scenarios/index.ts";
import type { Stage } from "./stage.ts";
import { visit } from "./visitor.ts";

/** All in milliseconds. */
export interface Latency {
  p50: number;
  p99: number;
  /** The median time that the API server took to answer the write. */
  write: number;
  /** The median time between two looks, which is the resolution of a sample. */
  probe: number;
  /** Processor time per change. Envoy's includes answering the probe. */
  cpu: ByProcess;
  samples: number[];
}

const TIMEOUT = 60_000;
/** Leaves the processor to the subject between looks. */
const PROBE_PAUSE = 1;
/** Lets the last change's acknowledgements finish, so that each sample starts from rest. */
export const REST = 20;
/** A prime, so that successive changes fall on hosts far apart. */
const STRIDE = 7919;
/** So many times fewer slow changes are made than others. */
const SLOW_DIVISOR = 25;

export async function measureLatency(
  scenario: Scenario,
  stage: Stage,
  envoy: Envoy,
  options: Pick<Options, "warmUp" | "samples"> & { unseenFor?: number },
  hosts: Host[] = stage.hosts,
): Promise<Latency> {
  const [warmUp, samples] = [options.warmUp, options.samples].map((count) =>
    Math.ceil(count / (scenario.isSlow ? SLOW_DIVISOR : 1)),
  );
  const timings = [];
  let cpuBefore: ByProcess = {};
  for (let round = 0; round < warmUp + samples; round++) {
    if (round === warmUp) cpuBefore = cpuMilliseconds();
    const host = scenario.addsHost ? stage.nextHost() : hosts[(round * STRIDE) % hosts.length];
    const visitor = visit(envoy, host);
    try {
      const change = await scenario.prepare({ stage, host, visitor });
      if (await change.isSeen()) throw new Error(`${nameOf(change)} is seen before it is written`);
      await sleep(REST);
      const timing = await timeChange(change, stage, options.unseenFor);
      if (round >= warmUp) timings.push(timing);
    } finally {
      visitor.leave();
    }
  }

  const cpu = cpuPerChange(cpuBefore, samples);
  const seen = timings.map((timing) => timing.seen);
  const writes = timings.map((timing) => timing.written);
  const probes = timings.map((timing) => timing.seen / timing.looks);
  return {
    p50: percentile(seen, 50),
    p99: percentile(seen, 99),
    write: percentile(writes, 50),
    probe: percentile(probes, 50),
    cpu,
    samples: seen,
  };
}

/** A distant change cannot be seen for `unseenFor` milliseconds, in which looking would only take the processor. */
export async function timeChange(change: Change, { kubernetes }: Stage, unseenFor = 0) {
  const sentAt = performance.now();
  const elapsed = () => performance.now() - sentAt;

  async function look() {
    for (let looks = 1; elapsed() < TIMEOUT; looks++) {
      await sleep(Math.max(PROBE_PAUSE, unseenFor - elapsed()));
      if (await change.isSeen()) return { seen: elapsed(), looks };
    }
    throw new Error(`${nameOf(change)} was not seen within ${TIMEOUT} ms`);
  }

  // A proxy can have the change before the writer has its answer, so looking starts at once.
  const [written, sighting] = await Promise.all([kubernetes.apply(change.write).then(elapsed), look()]);
  return { written, ...sighting };
}

function nameOf({ write }: Change): string {
  return `The change of ${write.kind} ${write.metadata.name}`;
}
