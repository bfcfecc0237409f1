import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { core, NodeSDK } from "@opentelemetry/sdk-node";
import { now } from "./clock.ts";
import type { Logger } from "./logger.ts";
import { formatTraceparent, parseTraceparent, type Tracer } from "./tracer.ts";

/** Exports in the background, as the standard `OTEL_*` variables say. A full queue drops spans, not changes. */
export function startOtelTracer(serviceName: string, log: Logger): Tracer {
  const sdk = new NodeSDK({
    serviceName: process.env.OTEL_SERVICE_NAME || serviceName,
    // Async hooks would tax every promise, and context is passed by hand. The SDK takes null, though its type does not.
    contextManager: null as never,
    metricReaders: [],
    logRecordProcessors: [],
  });
  core.setGlobalErrorHandler((err) => log.warn({ err }, "cannot export spans"));
  sdk.start();
  const tracer = trace.getTracer("chancery");

  return {
    span(name, { parent, links = [], start = now(), attributes = {} } = {}) {
      const parentContext = parseTraceparent(parent);
      const span = tracer.startSpan(
        name,
        {
          startTime: core.millisToHrTime(start),
          attributes,
          links: links.flatMap((link) => parseTraceparent(link) ?? []).map((context) => ({ context })),
        },
        parentContext ? trace.setSpanContext(ROOT_CONTEXT, parentContext) : ROOT_CONTEXT,
      );
      return {
        traceparent: formatTraceparent(span.spanContext()),
        end({ at = now(), error, attributes } = {}) {
          if (attributes) span.setAttributes(attributes);
          if (error !== undefined) span.setStatus({ code: SpanStatusCode.ERROR, message: error });
          span.end(core.millisToHrTime(at));
        },
      };
    },
    stop: () => sdk.shutdown().catch((err) => log.warn({ err }, "cannot export the last spans")),
  };
}
