import { setTimeout as sleep } from "node:timers/promises";
import { startPipeline } from "../../kit/index.ts";
import { HTTPS_PORT } from "../hosts.ts";
import { timeChange } from "../latency.ts";
import { progress } from "../progress.ts";
import { secret } from "../scenarios/secret.ts";
import { CLUSTER, clusterNameOf, fleetOf, setStage } from "../stage.ts";
import { visit } from "../visitor.ts";
import { gatherCrowd } from "./crowd.ts";
import { edge, secretNameOf } from "./servers.ts";
import { issueIdentity } from "./witness.ts";

/** Many proxies come to one edge at the same moment. They report no versions, so each is sent everything. */
export interface Herd {
  streams: number;
  mtls: boolean;
  untilAllCurrentSeconds: number;
  /** What each rotation took meanwhile to reach an Envoy that was connected before, in milliseconds. */
  rotations: number[];
}

const HOSTS = 10;
const ROTATION_PAUSE = 3000;

export async function measureHerd(streams: number, mtls: boolean): Promise<Herd> {
  progress(`${streams} streams connect at once${mtls ? " with mTLS" : ""}`);
  const [stage, pipeline] = await Promise.all([setStage(HOSTS), startPipeline({ mtls })]);
  try {
    const { hosts } = stage;
    const xds = await edge.start(stage, pipeline);
    const tls = mtls ? (await issueIdentity(pipeline)).tls : undefined;
    const envoy = await pipeline.startProxy({ fleet: fleetOf(CLUSTER), xds });
    await envoy.ready();
    const rotate = async () => {
      const change = await secret.prepare({ stage, host: hosts[0], visitor: visit(envoy, hosts[0]) });
      return (await timeChange(change, stage)).seen;
    };
    await rotate();

    const startedAt = performance.now();
    const crowd = pipeline.own(
      gatherCrowd({
        xds,
        tls,
        fleets: Array(streams).fill(fleetOf(CLUSTER)),
        subscriptionsOf: () => [
          { type: "cluster", count: HOSTS },
          { type: "endpoints", names: hosts.map((host) => clusterNameOf(CLUSTER, host)) },
          { type: "listener", count: 2 },
          { type: "routes", names: hosts.map(({ hostname }) => `port-${HTTPS_PORT}/${hostname}`) },
          { type: "secret", names: hosts.map(secretNameOf) },
        ],
        atOnce: streams,
      }),
    );
    const current = crowd.current.then(() => performance.now());
    const rotations = [];
    do rotations.push(await rotate());
    while (!(await Promise.race([current, sleep(ROTATION_PAUSE)])));
    return { streams, mtls, untilAllCurrentSeconds: ((await current) - startedAt) / 1000, rotations };
  } finally {
    await Promise.all([pipeline.stop(), stage.stop()]);
  }
}
