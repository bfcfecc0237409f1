import { fingerprintOf } from "../kit/fingerprint.ts";
import { type Envoy, eventually, manifests, pki } from "../kit/index.ts";
import { type Latency, measureLatency } from "./latency.ts";
import type { Options } from "./options.ts";
import { percentile } from "./percentile.ts";
import { residentMiB } from "./processes.ts";
import { progress } from "./progress.ts";
import { type Run, tally } from "./run.ts";
import { newHost } from "./scenarios/new-host.ts";
import { newPlainHost } from "./scenarios/new-plain-host.ts";
import { CLUSTER, fleetOf, type Stage, setStage } from "./stage.ts";
import { chancery } from "./subjects/chancery.ts";
import { visit } from "./visitor.ts";

const READY_WITHIN = 600_000;
const BLOCKS = 5;

/** With every host on one plain HTTP table too. The processor times tell our share from Envoy's. */
export async function measureLinear(hosts: number, options: Options): Promise<Run> {
  const step = (what: string) => progress(`${hosts} hosts, one plain table: ${what}`);
  step("filling the API server");
  const stage = await setStage(hosts, {});
  const running = await chancery
    .start(stage)
    .catch((error) => stage.stop().then(() => Promise.reject(error)));
  try {
    const { pipeline, edge } = running;
    await running.envoy.ready(READY_WITHIN);
    const coldStartSeconds = (performance.now() - running.startedAt) / 1000;
    const time = (scenario, envoy) => measureLatency({ ...scenario, isSlow: true }, stage, envoy, options);
    step("timing changes");
    const latency: Run["latency"] = { [newPlainHost.name]: await time(newPlainHost, running.envoy) };
    await running.envoy.stop();

    step("timing changes with state-of-the-world xDS");
    const envoy = await pipeline.startProxy({ fleet: fleetOf(CLUSTER), xds: edge, sotw: true });
    await envoy.ready(READY_WITHIN);
    for (const scenario of [newPlainHost, newHost])
      latency[`${scenario.name}, sotw`] = await time(scenario, envoy);
    await envoy.stop();

    step("timing blocks");
    const fresh = await pipeline.startProxy({ fleet: fleetOf(CLUSTER), xds: edge });
    await fresh.ready(READY_WITHIN);
    latency.block = await measureBlocks(stage, fresh, (await pipeline.startConsole()).url);
    const figures = { coldStartSeconds, latency, churn: {}, residentMiB: residentMiB() };
    return { subject: "one plain table", hosts, ...figures, warnings: tally(running.warnings()) };
  } finally {
    await running.stop();
    await stage.stop();
  }
}

/** From sending the order to the console until a handshake no longer shows the key. */
async function measureBlocks(
  { hosts, kubernetes }: Stage,
  envoy: Envoy,
  consoleUrl: string,
): Promise<Latency> {
  const samples = [];
  for (const host of hosts.slice(0, BLOCKS)) {
    const [visitor, leaf] = [visit(envoy, host), await pki.issue({ names: [host.hostname] })];
    const until = (isDone: (serial: string | undefined) => boolean) =>
      eventually(
        async () => {
          if (!isDone(await visitor.serial().catch(() => undefined)))
            throw new Error(`${host.hostname} is not there yet`);
        },
        { interval: 5 },
      );
    await kubernetes.apply(manifests.tlsSecret(host.name, leaf));
    await until((serial) => serial === leaf.serial);

    const sentAt = performance.now();
    const body = JSON.stringify({ fingerprint: fingerprintOf(leaf), by: "the benchmark" });
    const order = fetch(`${consoleUrl}/api/v1/keys/block`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    await until((serial) => serial !== leaf.serial);
    samples.push(performance.now() - sentAt);
    // The builder then takes the chain out, which must not be in the next sample's way.
    await Promise.all([order, until((serial) => serial === undefined)]);
  }
  return { p50: percentile(samples, 50), p99: percentile(samples, 99), write: 0, probe: 0, cpu: {}, samples };
}
