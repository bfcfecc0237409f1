import { setTimeout as sleep } from "node:timers/promises";
import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { core, NodeSDK, resources } from "@opentelemetry/sdk-node";
import { now } from "./clock.ts";
import type { Logger } from "./logger.ts";
import { formatTraceparent, parseTraceparent, type Tracer } from "./tracer.ts";

/** The exporter alone would retry for all the time that a process has to stop. */
const LAST_EXPORT_MS = 2_000;
const WARN_EVERY_MS = 60_000;

/** Exports in the background, as the standard `OTEL_*` variables say. A full queue drops spans, not changes. */
export function startOtelTracer(serviceName: string, log: Logger, onFailure: () => void): Tracer {
  const sdk = new NodeSDK({
    serviceName: process.env.OTEL_SERVICE_NAME || serviceName,
    // Async hooks would tax every promise, and context is passed by hand. The SDK takes null, though its type does not.
    contextManager: null as never,
    // Not the process's detector: it exports the command line, where a URL may hold a password.
    resourceDetectors: [resources.envDetector, resources.hostDetector],
    metricReaders: [],
    logRecordProcessors: [],
  });
  let warnedAt = Number.NEGATIVE_INFINITY;
  core.setGlobalErrorHandler((err) => {
    onFailure();
    if (now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = now();
    log.warn({ err }, "cannot export spans; check the back end that OTEL_EXPORTER_OTLP_ENDPOINT names");
  });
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
    async stop() {
      const late = sleep(LAST_EXPORT_MS, undefined, { ref: false }).then(() => {
        throw new Error(`no answer within ${LAST_EXPORT_MS / 1000} s`);
      });
      await Promise.race([sdk.shutdown(), late]).catch((err) =>
        log.warn({ err }, "cannot export the last spans"),
      );
    },
  };
}
