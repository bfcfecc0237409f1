import { Child } from "../child.ts";
import type { Json } from "../json.ts";
import { freePort } from "../network/ports.ts";
import { tools } from "../tools/toolbox.ts";

export interface JaegerSpan {
  service: string;
  name: string;
  spanId: string;
  parentSpanId: string | undefined;
  tags: Record<string, Json>;
}

export interface Jaeger {
  /** Where it takes OTLP. */
  endpoints: { http: string; grpc: string };
  /** One trace, from the query API. Fails if Jaeger has none of it. */
  spans(traceId: string): Promise<JaegerSpan[]>;
  stop(): Promise<void>;
}

/** Each would otherwise listen on every interface, at a fixed port. */
const SERVERS = [
  "admin.http",
  "collector.grpc-server",
  "collector.http-server",
  "collector.otlp.grpc",
  "collector.otlp.http",
  "query.grpc-server",
  "query.http-server",
] as const;

/** Jaeger's all-in-one, on loopback, keeping traces in memory. */
export async function startJaeger(): Promise<Jaeger> {
  const addresses = new Map<string, string>();
  for (const server of SERVERS) addresses.set(server, `127.0.0.1:${await freePort()}`);
  const urlOf = (server: (typeof SERVERS)[number]) => `http://${addresses.get(server)}`;
  async function query(path: string): Promise<Json> {
    const response = await fetch(`${urlOf("query.http-server")}/api/${path}`);
    if (!response.ok) throw new Error(`Jaeger answers ${response.status}: ${await response.text()}`);
    return ((await response.json()) as Json).data;
  }

  const flags = Array.from(addresses, ([server, address]) => `--${server}.host-port=${address}`);
  // Or it traces its own queries, and sends them to OTLP's usual port.
  const jaeger = new Child(tools.path("jaeger"), flags, { env: { OTEL_TRACES_SAMPLER: "always_off" } });
  await jaeger.ready(() => query("services"));

  return {
    endpoints: { http: urlOf("collector.otlp.http"), grpc: urlOf("collector.otlp.grpc") },
    async spans(traceId) {
      const [{ spans, processes }] = await query(`traces/${traceId}`);
      return spans.map((span: Json) => ({
        service: processes[span.processID].serviceName,
        name: span.operationName,
        spanId: span.spanID,
        parentSpanId: span.references.find(({ refType }: Json) => refType === "CHILD_OF")?.spanID,
        tags: Object.fromEntries(span.tags.map(({ key, value }: Json) => [key, value])),
      }));
    },
    stop: () => jaeger.kill(),
  };
}
