import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Child, startPipeline } from "../kit/index.ts";
import { endpointChurn, underChurn } from "./churn.ts";
import { startDistantLink } from "./distant-link.ts";
import { measureLatency } from "./latency.ts";
import { type ByProcess, cpuMilliseconds, cpuPerChange, residentMiB } from "./processes.ts";
import { progress } from "./progress.ts";
import { endpoints } from "./scenarios/endpoints.ts";
import { secret } from "./scenarios/secret.ts";
import { CLUSTER, clusterNameOf, fleetOf, setStage } from "./stage.ts";
import { gatherCrowd } from "./streams/crowd.ts";
import { startTraceSink } from "./tracing.ts";

/** Distant clusters with changing endpoints, on one builder. Times are medians, in milliseconds. */
export interface ManyClusters {
  clusters: number;
  changesPerSecond: number;
  /** From a cluster to the hub and back, which a change must travel once. */
  roundTrip: number;
  rotation: number;
  /** Of an endpoint change in a busy cluster, before and after the rotations. */
  lag: { early: number; late: number };
  /** How many each program kept busy meanwhile. */
  cores: ByProcess;
  residentMiB: ByProcess;
}

const HOSTS = 250;
const ROUND_TRIP = 150;
const CHANGES_PER_CLUSTER_SECOND = 12.5;

/** In life each has a processor of its own. As separate processes they would leave the hub none of this machine's. */
const startSharedWatchers = (flags: string[][], env: Record<string, string>) =>
  new Child(
    process.execPath,
    [fileURLToPath(new URL("shared-watchers.js", import.meta.url)), JSON.stringify(flags)],
    { name: "the shared watchers", env },
  );

/** Each has a watcher of its own. All but the one that rotates read one API server, so they change in step. */
export async function measureManyClusters(clusters: number): Promise<ManyClusters> {
  progress(`${clusters} clusters: starting`);
  const sink = await startTraceSink();
  const [quiet, busy, pipeline] = await Promise.all([
    setStage(HOSTS),
    setStage(HOSTS),
    startPipeline({ env: sink.env }),
  ]);
  pipeline.own(sink);
  try {
    const [edge] = await Promise.all([pipeline.startEdge(), pipeline.startBuilder()]);
    const { hostname: address, port } = new URL(pipeline.nats.url);
    const nats = pipeline.own(await startDistantLink({ address, port: Number(port) }, ROUND_TRIP / 2));
    const xds = pipeline.own(await startDistantLink(edge, ROUND_TRIP / 2));
    const others = Array.from({ length: clusters - 1 }, (_, index) => `busy-${index}`);
    const [timedBusy, ...untimed] = others;
    const sourceOf = (cluster: string) => [
      ...["--kubeconfig", (cluster === CLUSTER ? quiet : busy).kubernetes.kubeconfig],
      ...["--nats", `nats://${address}:${nats.port}`],
    ];
    const sealKey = join(pipeline.keys, "seal.pub");
    const flagsOf = (cluster: string) => ["--cluster", cluster, "--seal-key", sealKey, ...sourceOf(cluster)];
    pipeline.own(startSharedWatchers(untimed.map(flagsOf), sink.env));
    const [ofQuiet, ofBusy] = await Promise.all(
      [CLUSTER, timedBusy].map(async (cluster) => {
        await pipeline.startWatcher(cluster, sourceOf(cluster));
        return pipeline.startProxy({ fleet: fleetOf(cluster), xds });
      }),
    );
    const crowd = gatherCrowd({
      xds,
      fleets: others.map(fleetOf),
      subscriptionsOf: (fleet) => [
        { type: "endpoints", names: busy.hosts.map((host) => clusterNameOf(fleet.split(".")[0], host)) },
      ],
      atOnce: clusters,
    });
    await Promise.all([pipeline.own(crowd).current, ofQuiet.ready(600_000), ofBusy.ready(600_000)]);

    progress(`${clusters} clusters: timing changes`);
    const [timed, ...churned] = busy.hosts;
    const lag = async () =>
      (await measureLatency(endpoints, busy, ofBusy, { warmUp: 2, samples: 9 }, [timed])).p50;
    const rate = (CHANGES_PER_CLUSTER_SECOND * clusters) / others.length;
    const { result, perSecond } = await underChurn(rate, await endpointChurn(busy, churned), async () => {
      const [before, startedAt] = [cpuMilliseconds(), performance.now()];
      const early = await lag();
      const { p50: rotation } = await measureLatency(secret, quiet, ofQuiet, { warmUp: 30, samples: 100 });
      const late = await lag();
      return { rotation, lag: { early, late }, cores: cpuPerChange(before, performance.now() - startedAt) };
    });
    const changesPerSecond = perSecond * others.length;
    return { clusters, changesPerSecond, roundTrip: ROUND_TRIP, ...result, residentMiB: residentMiB() };
  } finally {
    await pipeline.stop();
    await Promise.all([quiet.stop(), busy.stop()]);
  }
}
