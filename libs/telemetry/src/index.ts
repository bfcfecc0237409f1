export { batchedOutput } from "./batched-output.ts";
export { now } from "./clock.ts";
export * from "./logger.ts";
export { Metrics, type Sample } from "./metrics.ts";
export * from "./telemetry.ts";
export { type Attributes, parseTraceparent, type Span, type Tracer, traceField } from "./tracer.ts";
