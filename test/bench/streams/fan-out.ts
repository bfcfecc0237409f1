import { setTimeout as sleep } from "node:timers/promises";
import { eventually, pki, startPipeline } from "../../kit/index.ts";
import { percentile } from "../percentile.ts";
import { cpuMilliseconds, residentMiB } from "../processes.ts";
import { progress } from "../progress.ts";
import { CLUSTER, fleetOf, type Stage, setStage } from "../stage.ts";
import { startTraceSink } from "../tracing.ts";
import { visit } from "../visitor.ts";
import { gatherCrowd } from "./crowd.ts";
import { edge, peers, type SecretServer, secretNameOf } from "./servers.ts";
import { issueIdentity, startWitness } from "./witness.ts";

export interface Shape {
  streams: number;
  /** Each stream asks for all of them. */
  secrets: number;
}

/** What it took one server to get one secret to every stream. Times are medians, in milliseconds. */
export interface FanOut extends Shape {
  server: string;
  mtls: boolean;
  untilAllAcked: number;
  cpu: number;
  residentMiB: number;
}

const [WARM_UP, ROUNDS] = [1, 5];
/** The last ACKs are part of the cost. A server has done with them once it is mostly idle for this long. */
const SETTLE = 200;
/** Bounds the first answers that are on their way, which are not what is measured. */
const SECRETS_UNDER_WAY = 20_000;

export async function measureFanOuts(shape: Shape, results: FanOut[]): Promise<void> {
  const stage = await setStage(shape.secrets);
  try {
    for (const server of [edge, ...peers]) results.push(await measureFanOut(server, stage, shape, false));
    results.push(await measureFanOut(edge, stage, shape, true));
  } finally {
    await stage.stop();
  }
}

async function measureFanOut(
  server: SecretServer,
  stage: Stage,
  shape: Shape,
  mtls: boolean,
): Promise<FanOut> {
  progress(`${shape.streams} streams of ${shape.secrets} secrets: ${server.name}${mtls ? " with mTLS" : ""}`);
  const sink = await startTraceSink();
  const pipeline = await startPipeline({ mtls, env: sink.env });
  pipeline.own(sink);
  try {
    const [host] = stage.hosts;
    const xds = await server.start(stage, pipeline);
    const identity = mtls ? await issueIdentity(pipeline) : undefined;
    const witness = pipeline.own(await startWitness(xds, host, identity?.folder));
    await witness.ready(600_000);
    const crowd = pipeline.own(
      gatherCrowd({
        xds,
        tls: identity?.tls,
        fleets: Array(shape.streams).fill(fleetOf(CLUSTER)),
        subscriptionsOf: () => [{ type: "secret", names: stage.hosts.map(secretNameOf) }],
        atOnce: Math.min(100, Math.ceil(SECRETS_UNDER_WAY / shape.secrets)),
      }),
    );
    await crowd.current;

    const [times, costs]: number[][] = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      const leaf = await pki.issue({ names: [host.hostname] });
      const [sentAt, cpuBefore] = [performance.now(), cpuMilliseconds()[server.process]];
      await crowd.receive(leaf, () => xds.rotate(host, leaf));
      times.push(performance.now() - sentAt);
      await untilIdle(server.process);
      costs.push(cpuMilliseconds()[server.process] - cpuBefore);
      await eventually(async () => {
        if ((await visit(witness, host).serial()) !== leaf.serial) throw new Error("Envoy serves an old one");
      });
    }
    const [untilAllAcked, cpu] = [times, costs].map((all) => percentile(all.slice(WARM_UP), 50));
    return {
      server: server.name,
      mtls,
      ...shape,
      untilAllAcked,
      cpu,
      residentMiB: residentMiB()[server.process],
    };
  } finally {
    await pipeline.stop();
  }
}

async function untilIdle(process: string): Promise<void> {
  await eventually(
    async () => {
      const before = cpuMilliseconds()[process];
      await sleep(SETTLE);
      if (cpuMilliseconds()[process] - before > SETTLE / 2) throw new Error(`${process} is still busy`);
    },
    { timeout: 120_000 },
  );
}
