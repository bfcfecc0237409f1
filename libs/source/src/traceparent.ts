import { parseTraceparent } from "@chancery/telemetry";

const ANNOTATION = "chancery.dev/traceparent";
/** W3C trace context forbids it as an id. */
const ALL_ZEROS = /^0+$/;

interface Annotated {
  readonly metadata?: { readonly annotations?: Readonly<Record<string, unknown>> | null };
}

/** The trace that a manifest's writer named. Junk is no reason to refuse an object, and is ignored. */
export function traceparentIn(manifest: unknown): { traceparent?: string } {
  const traceparent = (manifest as Annotated).metadata?.annotations?.[ANNOTATION];
  if (typeof traceparent !== "string") return {};
  const context = parseTraceparent(traceparent);
  return context && !ALL_ZEROS.test(context.traceId) && !ALL_ZEROS.test(context.spanId)
    ? { traceparent }
    : {};
}
