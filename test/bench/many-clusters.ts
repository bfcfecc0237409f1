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

/** So many real watchers would leave the hub none of this machine's processors. In life each has its own. */
const startEcho = (settings: {
  url: string;
  keys: string;
  original: string;
  copies: string[];
  spreadMs: number;
}) =>
  new Child(
    process.execPath,
    [fileURLToPath(new URL("echo.js", import.meta.url)), JSON.stringify(settings)],
    {
      name: "the echo",
    },
  );

/** One cluster rotates and one is busy, each with an API server, a watcher and an Envoy. The rest echo the busy one. */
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
    const [original, ...copies] = others;
    const wanted = CHANGES_PER_CLUSTER_SECOND * clusters;
    const rate = wanted / others.length;
    const echo = pipeline.own(
      startEcho({ url: pipeline.nats.url, keys: pipeline.keys, original, copies, spreadMs: 1000 / rate }),
    );
    const [ofQuiet, ofBusy] = await Promise.all(
      Object.entries({ [CLUSTER]: quiet, [original]: busy }).map(async ([cluster, { kubernetes }]) => {
        const flags = ["--kubeconfig", kubernetes.kubeconfig, "--nats", `nats://${address}:${nats.port}`];
        await pipeline.startWatcher(cluster, flags);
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
    await Promise.race([ready, echo.exited]);
    if (!echo.running) throw echo.failure("ended");

    progress(`${clusters} clusters: timing changes`);
    const [timed, ...churned] = busy.hosts;
    const distant = (warmUp: number, samples: number) => ({ warmUp, samples, unseenFor: ROUND_TRIP });
    const lag = async () => (await measureLatency(endpoints, busy, ofBusy, distant(2, 15), [timed])).p50;
    const { result } = await underChurn(rate, await endpointChurn(busy, churned), async () => {
      await sleep(SETTLE);
      const [cpu, updates, startedAt] = [cpuMilliseconds(), crowd.updates(), performance.now()];
      const early = await lag();
      const { p50: rotation } = await measureLatency(secret, quiet, ofQuiet, distant(30, 100));
      const late = await lag();
      const elapsed = performance.now() - startedAt;
      const changesPerSecond = { wanted, arrived: ((crowd.updates() - updates) * 1000) / elapsed };
      return { changesPerSecond, rotation, lag: { early, late }, cores: cpuPerChange(cpu, elapsed) };
    });
    return { clusters, roundTrip: ROUND_TRIP, ...result, residentMiB: residentMiB() };
  } finally {
    await pipeline.stop();
    await Promise.all([quiet.stop(), busy.stop()]);
  }
}
