// A proxy's own certificate gets it every key of its fleet from an edge. So a confined patch must not be able to
// read a file, run code that could, or send requests over the bootstrap's connection to the edge.
import { type Json, raw } from "@chancery/proto";

const RUNS_CODE = "runs code in the proxy";
const USES_HOST = "uses the proxy's files, environment or credentials";
const CHOOSES_CLUSTER = "can choose any cluster, also the proxy's connection to its edge";
const FETCHES = "fetches configuration that no builder has checked";

/** By a message's full name. The schema is closed, so what is not listed here has been found harmless. */
const TYPES: readonly (readonly [RegExp, string])[] = [
  [/\.(lua|wasm|kill_request)\./, RUNS_CODE],
  [/\.TypedStruct$/, "holds what the schema cannot check"],
  [
    /\.(tap|async_files|file_system_\w+|key_value|maxmind|event_sinks|environment_variable|aws_\w+|gcp_authn|alts|s2a|resource_detectors)\./,
    USES_HOST,
  ],
  [/\.(Pipe|TlsKeyLog|WatchedDirectory|GoogleGrpc|XRayConfig|LightstepConfig|DynamicOtConfig)$/, USES_HOST],
  [/\.CustomTag\.Environment$/, USES_HOST],
  [/\.cert_selectors\./, "can serve any of the fleet's certificates"],
  [/\.(sni_cluster|set_filter_state|on_demand)\.|\.ClusterSpecifierPlugin$/, CHOOSES_CLUSTER],
  [
    /\.(ApiConfigSource|PathConfigSource|ExtensionConfigSource|ScopedRoutes|Vhds|LedsClusterLocalityConfig)$/,
    FETCHES,
  ],
];

/** By a field's full name. */
const FIELDS: readonly (readonly [RegExp, string])[] = [
  [/\.(filename|environment_variable|event_log_path|proto_descriptor|FileAccessLog\.path)$/, USES_HOST],
  [/\.(cluster_header|cluster_specifier_plugin)$/, CHOOSES_CLUSTER],
  [/\.ConfigSource\.(path|self)$/, FETCHES],
];

const STANDARD_STREAMS: readonly unknown[] = ["/dev/stdout", "/dev/stderr"];

/** Envoy expands these in header values, bodies and log formats, and in more fields with each release. */
const HOST_OPERATOR = /%(ENVIRONMENT|FILE_CONTENT|SECRET)\(/;

/** What Envoy might expand of one field. A message within it is looked at in its own turn. */
function textOf(field: string, value: Json): string {
  if (/^(inline_bytes|raw_value)$/.test(field)) return Buffer.from(`${value}`, "base64").toString();
  if (/^((typed_)?json_format|record)$/.test(field)) return JSON.stringify(value);
  return [value]
    .flat()
    .filter((item) => !raw.isObject(item))
    .join("\n");
}

const reasonFor = (table: typeof TYPES, name: string) => table.find(([pattern]) => pattern.test(name))?.[1];

/** Why only a privileged patch may write this message, or one of its fields. */
export function privilegeOf({ type, json }: raw.Node): { field?: string; why: string }[] {
  const why = reasonFor(TYPES, type);
  if (why) return [{ why }];
  return Object.entries(json).flatMap(([field, value]) => {
    if (HOST_OPERATOR.test(textOf(field, value))) return { field, why: USES_HOST };
    const why =
      STANDARD_STREAMS.includes(value) && field === "path"
        ? undefined
        : reasonFor(FIELDS, `${type}.${field}`);
    return why ? { field, why } : [];
  });
}
