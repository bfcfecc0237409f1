import type { Resolved, Site } from "@chancery/gateway-api";
import { pack } from "@chancery/proto";
import { grpcServiceOf, sortedEntries } from "./collector.ts";
import type { Manager } from "./connection-manager.ts";

const samplerOf = (percent: number) => ({
  name: "envoy.tracers.opentelemetry.samplers.parent_based",
  typed_config: pack("envoy.extensions.tracers.opentelemetry.samplers.v3.ParentBasedSamplerConfig", {
    wrapped_sampler: {
      name: "envoy.tracers.opentelemetry.samplers.trace_id_ratio_based",
      typed_config: pack(
        "envoy.extensions.tracers.opentelemetry.samplers.v3.TraceIdRatioBasedSamplerConfig",
        {
          sampling_percentage: { numerator: Math.round(percent * 10_000), denominator: "MILLION" },
        },
      ),
    },
  }),
});

export const tracingOf = (
  { fleet }: Site,
  { otlp, samplePercent, attributes = {} }: Resolved["tracing"],
): Manager => ({
  tracing: {
    provider: {
      name: "envoy.tracers.opentelemetry",
      typed_config: pack("envoy.config.trace.v3.OpenTelemetryConfig", {
        grpc_service: grpcServiceOf(otlp),
        service_name: otlp.serviceName ?? fleet,
        sampler: samplerOf(samplePercent),
      }),
    },
    custom_tags: sortedEntries(attributes).map(([tag, value]) => ({ tag, literal: { value } })),
  },
  // Envoy would sample by the request's ID, which a client may have chosen, and write its decision into it.
  request_id_extension: {
    typed_config: pack("envoy.extensions.request_id.uuid.v3.UuidRequestIdConfig", {
      pack_trace_reason: { value: false },
      use_request_id_for_trace_sampling: { value: false },
    }),
  },
});
