import { fileURLToPath } from "node:url";
import { type Chancery, Child, freePort, startPipeline } from "../../kit/index.ts";
import { GATEWAY } from "../stage.ts";
import type { Subject } from "./subject.ts";

const CLUSTER = "bench";

/** The real path: NATS, Redis, a process for each service, and tracing on. */
export const chancery: Subject = {
  name: "chancery",
  async start({ kubernetes }) {
    const port = await freePort();
    const script = fileURLToPath(new URL("trace-sink.js", import.meta.url));
    const sink = new Child(process.execPath, [script, `${port}`], { name: "the trace sink" });
    const pipeline = await startPipeline({
      env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}` },
    });

    const [watcher, builder, edge] = await Promise.all([
      pipeline.startWatcher(CLUSTER, ["--kubeconfig", kubernetes.kubeconfig]),
      pipeline.startBuilder(),
      pipeline.startEdge(),
    ]);
    const services = Object.entries({ watcher, builder, edge });
    const envoy = await pipeline.startProxy({ fleet: `${CLUSTER}.default.${GATEWAY}`, xds: edge });

    return {
      envoy,
      verify: () =>
        sink.waitFor("get spans from every service", () => {
          for (const [name] of services)
            if (!sink.stdout.includes(name)) throw new Error(`None from ${name}`);
        }),
      warnings: () => services.flatMap(([name, service]) => warningsOf(name, service)),
      async stop() {
        await pipeline.stop();
        await sink.stop();
      },
    };
  },
};

function warningsOf(name: string, service: Chancery): string[] {
  return service
    .logs()
    .filter(({ level }) => level !== "info")
    .map(({ msg }) => `${name}: ${msg}`);
}
