import { setTimeout as sleep } from "node:timers/promises";
import { type Envoy, type Leaf, manifests, pki } from "../kit/index.ts";
import type { Host } from "./hosts.ts";
import { REST, timeChange } from "./latency.ts";
import { percentile } from "./percentile.ts";
import { type ByProcess, cpuMilliseconds, cpuPerChange } from "./processes.ts";
import { endpoints } from "./scenarios/endpoints.ts";
import type { Stage } from "./stage.ts";
import { visit } from "./visitor.ts";

/** In milliseconds. */
export interface Spread {
  p50: number;
  p99: number;
  samples: number[];
}

/** What the users of two of the hosts saw meanwhile. */
export interface Phase {
  endpoints: Spread;
  /** The API server's share of `endpoints`: the time that it took to answer the write. */
  writes: Spread;
  requests: Spread;
  failedRequests: number;
}

/** Many certificates change at once. */
export interface Storm {
  certificates: number;
  /** From the first write until the last was answered, and until a handshake had shown each. */
  writtenSeconds: number;
  servedSeconds: number;
  /** Processor time per certificate, with that of the probes. It shows which process the storm waits for. */
  cpu: ByProcess;
  quiet: Phase;
  during: Phase;
}

const QUIET_MS = 5_000;
const TIMEOUT = 300_000;
const REQUEST_PAUSE = 5;
const HANDSHAKE_PAUSE = 50;

export async function measureStorm(stage: Stage, envoy: Envoy): Promise<Storm> {
  const renewals = [];
  for (const host of stage.hosts) renewals.push({ host, leaf: await pki.issue({ names: [host.hostname] }) });
  // The first of these only warms up.
  await watchDuring(sleep(QUIET_MS), stage, envoy);
  const quiet = await watchDuring(sleep(QUIET_MS), stage, envoy);

  const cpuBefore = cpuMilliseconds();
  const startedAt = performance.now();
  const seconds = () => (performance.now() - startedAt) / 1000;
  const secrets = renewals.map(({ host, leaf }) => manifests.tlsSecret(host.name, leaf));
  const written = stage.kubernetes.apply(...secrets).then(seconds);
  // They arrive in about the order of the writes, so once the last is served the rest need one look each.
  const served = written.then(() => untilServed(renewals.slice(-1), envoy)).then(seconds);
  const during = await watchDuring(served, stage, envoy);
  const cpu = cpuPerChange(cpuBefore, renewals.length);
  const lateAt = await untilServed(renewals.toReversed(), envoy);
  return {
    certificates: renewals.length,
    writtenSeconds: await written,
    servedSeconds: lateAt === undefined ? await served : (lateAt - startedAt) / 1000,
    cpu,
    quiet,
    during,
  };
}

/** Gives when the last certificate that had to be waited for was seen, if any had to. */
async function untilServed(
  renewals: { host: Host; leaf: Leaf }[],
  envoy: Envoy,
): Promise<number | undefined> {
  const deadline = performance.now() + TIMEOUT;
  let lateAt: number | undefined;
  for (const { host, leaf } of renewals) {
    const visitor = visit(envoy, host);
    let isLate = false;
    while ((await visitor.serial()) !== leaf.serial) {
      if (performance.now() > deadline) throw new Error(`${host.name}'s certificate was not served in time`);
      isLate = true;
      await sleep(HANDSHAKE_PAUSE);
    }
    if (isLate) lateAt = performance.now();
    visitor.leave();
  }
  return lateAt;
}

/** Moves one host's endpoint back and forth, and calls another host, until `event` is over. */
async function watchDuring(event: Promise<unknown>, stage: Stage, envoy: Envoy): Promise<Phase> {
  const [moved, called] = [stage.hosts[0], stage.hosts.at(-1) as Host];
  const [mover, caller] = [visit(envoy, moved), visit(envoy, called)];
  const changes: { seen: number; written: number }[] = [];
  const requests: number[] = [];
  let failedRequests = 0;
  let isOver = false;

  async function repeat(pause: number, step: () => Promise<void>) {
    do {
      await step();
      await sleep(pause);
    } while (!isOver);
  }
  await caller.get();
  await Promise.all([
    event.finally(() => (isOver = true)),
    repeat(REST, async () => {
      changes.push(await timeChange(await endpoints.prepare({ stage, host: moved, visitor: mover }), stage));
    }),
    repeat(REQUEST_PAUSE, async () => {
      const sentAt = performance.now();
      const answer = await caller.get().catch(() => undefined);
      requests.push(performance.now() - sentAt);
      if (answer?.status !== 200) failedRequests++;
    }),
  ]);
  for (const visitor of [mover, caller]) visitor.leave();
  return {
    endpoints: spreadOf(changes.map(({ seen }) => seen)),
    writes: spreadOf(changes.map(({ written }) => written)),
    requests: spreadOf(requests),
    failedRequests,
  };
}

const spreadOf = (samples: number[]): Spread => ({
  p50: percentile(samples, 50),
  p99: percentile(samples, 99),
  samples,
});
