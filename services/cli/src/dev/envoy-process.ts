import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { renderBootstrap } from "@chancery/envoy";
import type { Address, Stoppable } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";

const KILL_AFTER_MS = 3_000;

export interface EnvoyProcess extends Stoppable {
  /** Settles when it has ended, with the reason if it never started. */
  readonly ended: Promise<Error | undefined>;
}

export function startEnvoy(program: string, fleet: string, xds: Address, log: Logger): EnvoyProcess {
  const bootstrap = renderBootstrap({ fleet, nodeId: `${fleet}-dev`, xds, adminPort: 0, sotw: false });
  const args = [
    ["--config-yaml", JSON.stringify(bootstrap)],
    ["--disable-hot-restart", "--concurrency", "1", "--drain-time-s", "5"],
    ["--file-flush-interval-msec", "200"],
    ["--log-level", "warn", "--component-log-level", "admin:info", "--log-format", "%l %v"],
  ].flat();
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });

  createInterface({ input: child.stdout }).on("line", (line) => log.info(`access log: ${line}`));
  createInterface({ input: child.stderr }).on("line", (line) => {
    const admin = /admin address: (\S+)/.exec(line)?.[1];
    if (admin) log.info({ admin: `http://${admin}` }, "started an Envoy");
    else log[line.startsWith("info") ? "debug" : "warn"](`Envoy: ${line}`);
  });
  const ended = new Promise<Error | undefined>((resolve) => {
    child.on("error", resolve).on("close", () => resolve(undefined));
  });

  return {
    ended,
    async stop() {
      child.kill();
      const impatience = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
      await ended;
      clearTimeout(impatience);
    },
  };
}
