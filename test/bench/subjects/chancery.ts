import { type Chancery, startPipeline } from "../../kit/index.ts";
import { CLUSTER, fleetOf } from "../stage.ts";
import { startTraceSink } from "../tracing.ts";
import { saveConfiguration } from "./configuration.ts";
import type { Subject } from "./subject.ts";

/** The real path: NATS, Redis, a process for each service, and tracing on. */
export const chancery = {
  name: "chancery",
  async start({ kubernetes, configuration }) {
    const sink = await startTraceSink();
    const startedAt = performance.now();
    const pipeline = await startPipeline({ env: sink.env });
    pipeline.own(sink);

    const [watcher, builder, edge] = await Promise.all([
      pipeline.startWatcher(CLUSTER, ["--kubeconfig", kubernetes.kubeconfig]),
      pipeline.startBuilder(),
      pipeline.startEdge(),
    ]);
    const services = Object.entries({ watcher, builder, edge });
    const envoy = await pipeline.startProxy({ fleet: fleetOf(CLUSTER), xds: edge });

    return {
      envoy,
      startedAt,
      pipeline,
      edge,
      async finish() {
        await sink.expectSpansFrom(services.map(([name]) => name));
        await saveConfiguration(edge, configuration);
      },
      warnings: () => services.flatMap(([name, service]) => warningsOf(name, service)),
      stop: () => pipeline.stop(),
    };
  },
} satisfies Subject;

function warningsOf(name: string, service: Chancery): string[] {
  return service
    .logs()
    .filter(({ level }) => level !== "info")
    .map(({ msg }) => `${name}: ${msg}`);
}
