import { type Address, formatAddress, type Stoppable, Worker } from "@chancery/lifecycle";
import type { Snapshots } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { type EnvoyProcess, startEnvoy } from "./envoy-process.ts";

export interface ProxiesOptions {
  /** False to start none, and only say how. */
  readonly program: string | false;
  readonly xds: Address;
  readonly snapshots: Snapshots;
  readonly log: Logger;
}

const RESTART_AFTER_MS = 2_000;

/** Keeps one Envoy running for each of the local cluster's fleets. */
export function runProxies({ program, xds, snapshots, log }: ProxiesOptions): Stoppable {
  const proxies = new Map<string, EnvoyProcess | undefined>();
  const sharedPorts = new Set<string>();

  function explain(fleet: string): void {
    const bootstrap = `chancery bootstrap --fleet ${fleet} --xds ${formatAddress(xds)}`;
    log.info({ fleet }, `to attach an Envoy: ${bootstrap} > envoy.yaml && envoy -c envoy.yaml`);
  }

  function start(fleet: string): EnvoyProcess | undefined {
    if (program === false) return void explain(fleet);
    const envoy = startEnvoy(program, fleet, xds, log.child({ fleet }));
    void envoy.ended.then((err) => {
      if (err) {
        log.warn({ err }, "cannot start Envoy; put it on PATH, or name it with --envoy");
        explain(fleet);
        return;
      }
      setTimeout(() => {
        if (proxies.get(fleet) !== envoy) return;
        log.warn({ fleet }, "an Envoy has ended; starting another");
        proxies.delete(fleet);
      }, RESTART_AFTER_MS).unref();
    });
    return envoy;
  }

  /** Both Envoys would bind the port, and the kernel would share the connections between them. */
  async function warnOfSharedPorts(fleets: readonly string[]): Promise<void> {
    const owners = new Map<string, string>();
    for (const fleet of fleets) {
      for (const key of (await snapshots.index(fleet))?.entries.keys() ?? []) {
        const other = owners.get(key);
        if (key.startsWith("listener/")) owners.set(key, fleet);
        if (!other || sharedPorts.has(key)) continue;
        sharedPorts.add(key);
        log.warn(
          { resource: key },
          `${other} and ${fleet} use the same port on loopback; give each Gateway its own`,
        );
      }
    }
  }

  async function reconcile(): Promise<void> {
    const fleets = (await snapshots.fleets()).filter((fleet) => fleet.startsWith("local."));
    for (const fleet of fleets) if (!proxies.has(fleet)) proxies.set(fleet, start(fleet));
    for (const [fleet, envoy] of proxies) {
      if (fleets.includes(fleet)) continue;
      proxies.delete(fleet);
      await envoy?.stop();
    }
    if (program !== false && fleets.length > 1) await warnOfSharedPorts(fleets);
  }

  const worker = new Worker(reconcile, { task: "look for fleets", log, everyMs: 250 });
  void worker.kick();
  return {
    async stop() {
      await worker.stop();
      const stopped = [...proxies.values()].map((envoy) => envoy?.stop());
      proxies.clear();
      await Promise.all(stopped);
    },
  };
}
