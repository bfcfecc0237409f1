import { randomUUID } from "node:crypto";

export type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Context is passed by hand, as W3C `traceparent` text: it crosses NATS and Redis, and batches mix traces. */
export interface SpanOptions {
  readonly parent?: string;
  readonly links?: readonly string[];
  /** Milliseconds since 1970. The default is now. */
  readonly start?: number;
  readonly attributes?: Attributes;
}

export interface SpanEnd {
  readonly at?: number;
  readonly error?: string;
  readonly attributes?: Attributes;
}

export interface Span {
  readonly traceparent: string;
  end(outcome?: SpanEnd): void;
}

export interface Tracer {
  span(name: string, options?: SpanOptions): Span;
  /** Exports what is waiting. */
  stop(): Promise<void>;
}

export interface TraceContext {
  readonly traceId: string;
  readonly spanId: string;
  readonly traceFlags: number;
}

export function parseTraceparent(text = ""): TraceContext | undefined {
  const [, traceId, spanId, flags] = /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/.exec(text) ?? [];
  return traceId && spanId && flags ? { traceId, spanId, traceFlags: Number.parseInt(flags, 16) } : undefined;
}

export const formatTraceparent = ({ traceId, spanId, traceFlags }: TraceContext): string =>
  `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, "0")}`;

/** The field by which a log line names its trace. */
export const traceField = (traceparent: string | undefined): { trace_id: string | undefined } => ({
  trace_id: parseTraceparent(traceparent)?.traceId,
});

const randomHex = (): string => randomUUID().replaceAll("-", "");

/** With no back end to export to, a change still needs an id for its logs and its timeline. */
export const idOnlyTracer: Tracer = {
  span(_name, { parent } = {}) {
    const trace = parseTraceparent(parent) ?? { traceId: randomHex(), traceFlags: 1 };
    return { traceparent: formatTraceparent({ ...trace, spanId: randomHex().slice(16) }), end() {} };
  },
  async stop() {},
};
