import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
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
  /** Of endpoints. The second is counted at the proxies. */
  changesPerSecond: { wanted: number; arrived: number };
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
/** For the writes that put every endpoint at its starting point to have arrived. */
const SETTLE = 15_000;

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
    const shared = pipeline.own(startSharedWatchers(untimed.map(flagsOf), sink.env));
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
    const ready = Promise.all([pipeline.own(crowd).current, ofQuiet.ready(600_000), ofBusy.ready(600_000)]);
    await Promise.race([ready, shared.exited.then((status) => status === 0 && ready)]);
    if (untimed.length > 0 && !shared.running) throw shared.failure("ended");

    progress(`${clusters} clusters: timing changes`);
    const [timed, ...churned] = busy.hosts;
    const lag = async () =>
      (await measureLatency(endpoints, busy, ofBusy, { warmUp: 2, samples: 9 }, [timed])).p50;
    const wanted = CHANGES_PER_CLUSTER_SECOND * clusters;
    const { result } = await underChurn(
      wanted / others.length,
      await endpointChurn(busy, churned),
      async () => {
        await sleep(SETTLE);
        const [cpu, updates, startedAt] = [cpuMilliseconds(), crowd.updates(), performance.now()];
        const early = await lag();
        const { p50: rotation } = await measureLatency(secret, quiet, ofQuiet, { warmUp: 30, samples: 100 });
        const late = await lag();
        const elapsed = performance.now() - startedAt;
        const changesPerSecond = { wanted, arrived: ((crowd.updates() - updates) * 1000) / elapsed };
        return { changesPerSecond, rotation, lag: { early, late }, cores: cpuPerChange(cpu, elapsed) };
      },
    );
    return { clusters, roundTrip: ROUND_TRIP, ...result, residentMiB: residentMiB() };
  } finally {
    await pipeline.stop();
    await Promise.all([quiet.stop(), busy.stop()]);
  }
}
