// Traffic is as safe unobserved, so what is wrong with a log or a collector closes nothing.
import type { Features } from "@chancery/model";
import type { Backend } from "../../backends/backend.ts";
import { resolveService } from "../../backends/service.ts";
import { unsupported } from "../../problem.ts";
import { missingGrant } from "../../records.ts";
import type { FeatureContext } from "./context.ts";
import { logFormatFault } from "./log-format.ts";

export interface Collector {
  readonly backend: Backend;
  readonly serviceName: string | undefined;
}

export interface AccessLog extends Omit<Features["accessLogs"][number], "otlp"> {
  readonly otlp: Collector | undefined;
}

function resolveCollector(
  { backendRef, serviceName }: Features["tracing"]["otlp"],
  { policy, field, sources, warn }: FeatureContext,
): Collector | undefined {
  const { name, namespace = policy.namespace, port } = backendRef;
  const service = { cluster: policy.cluster, kind: "Service", namespace, name } as const;
  const at = `${field}.otlp.backendRef`;
  const forbidden = missingGrant(policy, service, at, sources.grants);
  if (forbidden) return void warn(forbidden);
  const { offers, problem } = resolveService(service, { port, traffic: "gRPC" }, at, sources);
  if (problem) warn(problem);
  const [backend] = offers;
  return backend && { backend, serviceName };
}

/** A log whose format is faulty is written in the default one, so that no request goes unrecorded. */
function resolveAccessLog(
  { text, fields, otlp: wanted, ...rest }: Features["accessLogs"][number],
  context: FeatureContext,
): AccessLog[] {
  const formats = Object.entries(fields ?? {}).map(([name, value]) => [`fields.${name}`, value] as const);
  const faults = [["text", text ?? ""] as const, ...formats].flatMap(([part, format]) => {
    const fault = logFormatFault(format);
    return fault ? unsupported(`${context.field}.${part}`, `${fault}. The default format is used`) : [];
  });
  faults.forEach(context.warn);
  const otlp = wanted && resolveCollector(wanted, context);
  return wanted && !otlp ? [] : [{ ...rest, ...(faults.length === 0 && { text, fields }), otlp }];
}

export const resolveAccessLogs = (logs: Features["accessLogs"], context: FeatureContext): AccessLog[] =>
  logs.flatMap((log, index) => resolveAccessLog(log, { ...context, field: `${context.field}[${index}]` }));

export function resolveTracing(written: Features["tracing"], context: FeatureContext) {
  const otlp = resolveCollector(written.otlp, context);
  return otlp && { ...written, otlp };
}
