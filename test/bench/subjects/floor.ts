import { fileURLToPath } from "node:url";
import { Child, freePort, hostAddress, runChancery, startEnvoy } from "../../kit/index.ts";
import { CLUSTER, fleetOf } from "../stage.ts";
import type { Subject } from "./subject.ts";

/**
 * The least that a control plane could do: one process that holds the finished configuration, and changes one field.
 * Its cold start is Envoy's own load of that configuration.
 */
export const floor: Subject = {
  name: "floor",
  async start({ kubernetes: { url, token, ca }, configuration, hosts }) {
    const address = `${hostAddress}:${await freePort()}`;
    const script = fileURLToPath(new URL("floor/floor.js", import.meta.url));
    const settings = { address, configuration, template: hosts[0].name, api: { url, token, ca } };
    const server = new Child(process.execPath, [script], { env: { FLOOR: JSON.stringify(settings) } });
    await server.ready(() => {
      if (!server.stdout.includes("serving")) throw new Error("It is not serving yet");
    });
    const flags = ["--fleet", fleetOf(CLUSTER), "--xds", address];
    const { stdout: bootstrap } = await runChancery(["bootstrap", ...flags]);

    const startedAt = performance.now();
    const envoy = await startEnvoy({ bootstrap, isolated: true });
    return {
      envoy,
      startedAt,
      async finish() {
        if (!server.running) throw server.failure("ended early");
      },
      warnings: () => server.stderr.split("\n").filter(Boolean),
      async stop() {
        await Promise.all([envoy.stop(), server.stop()]);
      },
    };
  },
};
