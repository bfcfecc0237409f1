import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Explained } from "@chancery/console";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  freePort,
  type Manifest,
  manifests as m,
  runChancery,
  startChancery,
  startEnvoy,
  tempDir,
} from "../kit/index.ts";

export type Served = Awaited<ReturnType<typeof serve>>;

/** `chancery dev` and an Envoy for the Gateway `web`, which has one HTTP listener. */
export const serve = (...first: Manifest[]) => serveFleet("local.default.web", [m.gatewayClass(), ...first]);

/** The same, and the Envoy serves every other Gateway too. */
export const serveMerged = (...first: Manifest[]) =>
  serveFleet("local.shared", [fleet("shared", "Cluster"), classOf("shared"), ...first]);

/** `first` must hold the GatewayClass, and may hold its own Gateway `web`. Each list is a file of its name. */
export async function serveFleet(fleetName: string, first: Manifest[], second: Manifest[] = []) {
  const dir = tempDir("served");
  const [port, xdsPort] = [await freePort(), await freePort()];
  function write(name: string, ...objects: Manifest[]) {
    writeFileSync(join(dir, ".draft"), m.toYaml(...objects));
    renameSync(join(dir, ".draft"), join(dir, `${name}.yaml`));
  }
  const hasGateway = first.some(({ kind, metadata }) => kind === "Gateway" && metadata.name === "web");
  write(
    "first",
    ...(hasGateway ? [] : [m.gateway("web", { listeners: [m.httpListener({ port })] })]),
    ...first,
  );
  if (second.length > 0) write("second", ...second);

  const flags = ["--no-envoy", "--xds-port", `${xdsPort}`, "--console-port", "0", "--log-format", "json"];
  const dev = startChancery(["dev", "--dir", dir, ...flags]);
  const bootstrapOf = async (name: string) =>
    (await runChancery(["bootstrap", "--fleet", name, "--xds", `127.0.0.1:${xdsPort}`])).stdout;
  const bootstrap = await bootstrapOf(fleetName);
  const { url: consoleUrl } = await dev.waitForLog("serving the console");
  let envoy = await startEnvoy({ bootstrap });
  await envoy.ready();

  return {
    at: { address: envoy.address, port },
    dir,
    xdsPort,
    consoleUrl,
    bootstrapOf,
    write,
    envoy: () => envoy,
    async replaceEnvoy(options: { drainSeconds?: number } = {}) {
      await envoy.stop();
      envoy = await startEnvoy({ bootstrap, ...options });
      await envoy.ready();
    },
    async explain(host: string, path: string, method = "GET", headers: Record<string, string> = {}) {
      const query = new URLSearchParams({ url: `http://${host}:${port}${path}`, method });
      for (const [name, value] of Object.entries(headers)) query.append("header", `${name}: ${value}`);
      const { fleets } = (await (await fetch(`${consoleUrl}/api/v1/explain?${query}`)).json()) as Explained;
      return fleets[0];
    },
    stop: () => Promise.all([envoy.stop(), dev.stop()]),
  };
}
