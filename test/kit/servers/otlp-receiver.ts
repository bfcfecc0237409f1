import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import type { Json } from "../json.ts";
import { freePort, listen } from "../network/ports.ts";

export interface Span {
  service: string;
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId: string | undefined;
  links: { traceId: string; spanId: string }[];
  attributes: Record<string, Json>;
  failed: boolean;
  /** Milliseconds since the epoch, with a fraction. */
  start: number;
  end: number;
}

export interface OtlpReceiver {
  url: string;
  /** Makes a service export every span here, promptly. */
  env: Record<string, string>;
  /** Every span so far, or those of one trace, by start time. */
  spans(traceId?: string): Span[];
  /** Every request's body as it came, for searching. */
  raw(): string;
  stop(): Promise<void>;
}

/** Takes traces as OTLP/HTTP in JSON. */
export async function startOtlpReceiver(): Promise<OtlpReceiver> {
  const bodies: string[] = [];
  const spans: Span[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      const body = await text(request);
      bodies.push(body);
      spans.push(...flatten(JSON.parse(body)));
      response.setHeader("content-type", "application/json").end("{}");
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  });
  const url = `http://127.0.0.1:${await listen(server, "127.0.0.1", await freePort())}`;

  return {
    url,
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: url,
      OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
      OTEL_BSP_SCHEDULE_DELAY: "50",
    },
    spans: (traceId) =>
      spans.filter((span) => !traceId || span.traceId === traceId).sort((a, b) => a.start - b.start),
    raw: () => bodies.join("\n"),
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

const STATUS_ERROR = 2;

function* flatten({ resourceSpans = [] }: Json): Generator<Span> {
  for (const { resource, scopeSpans = [] } of resourceSpans) {
    const service = toRecord(resource?.attributes)["service.name"];
    for (const span of scopeSpans.flatMap((scope: Json) => scope.spans ?? [])) {
      yield {
        service,
        name: span.name,
        traceId: span.traceId,
        spanId: span.spanId,
        parentSpanId: span.parentSpanId || undefined,
        links: (span.links ?? []).map(({ traceId, spanId }: Json) => ({ traceId, spanId })),
        attributes: toRecord(span.attributes),
        failed: span.status?.code === STATUS_ERROR,
        start: Number(span.startTimeUnixNano) / 1e6,
        end: Number(span.endTimeUnixNano) / 1e6,
      };
    }
  }
}

function toRecord(attributes: Json[] = []): Record<string, Json> {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, toValue(value)]));
}

function toValue(value: Json): Json {
  if (value.arrayValue) return (value.arrayValue.values ?? []).map(toValue);
  if (value.intValue !== undefined) return Number(value.intValue);
  return value.stringValue ?? value.boolValue ?? value.doubleValue;
}
