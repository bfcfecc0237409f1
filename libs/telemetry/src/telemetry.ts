import { createLogger, type Logger } from "./logger.ts";
import { Metrics } from "./metrics.ts";
import { idOnlyTracer, type Tracer } from "./tracer.ts";

export interface Telemetry {
  readonly log: Logger;
  readonly tracer: Tracer;
  readonly metrics: Metrics;
}

function exportsTraces(env: NodeJS.ProcessEnv): boolean {
  if (env.OTEL_SDK_DISABLED?.toLowerCase() === "true" || env.OTEL_TRACES_EXPORTER === "none") return false;
  return Boolean(
    env.OTEL_EXPORTER_OTLP_ENDPOINT || env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_TRACES_EXPORTER,
  );
}

export async function startTelemetry(serviceName: string, log: Logger): Promise<Telemetry> {
  const metrics = new Metrics();
  const countFailure = metrics.counter(
    "span_export_failures_total",
    "Batches of spans that were not exported",
  );
  // The SDK is slow to load, so only those who export pay for it.
  const tracer = exportsTraces(process.env)
    ? (await import("./otel-tracer.ts")).startOtelTracer(serviceName, log, () => countFailure({}))
    : idOnlyTracer;
  return { log, tracer, metrics };
}

export const silentTelemetry = (): Telemetry => ({
  log: createLogger("silent"),
  tracer: idOnlyTracer,
  metrics: new Metrics(),
});
