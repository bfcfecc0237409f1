// Logs are set on chains. One on the listener itself would drain the whole port at each edit.
import { type AccessLog, type Collector, type Site, speaksHttp } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { grpcServiceOf, sortedEntries } from "./collector.ts";

const OF_CONNECTIONS = {
  time: "%START_TIME%",
  client: "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%",
  server_name: "%REQUESTED_SERVER_NAME%",
  flags: "%RESPONSE_FLAGS%",
  bytes_received: "%BYTES_RECEIVED%",
  bytes_sent: "%BYTES_SENT%",
  duration_ms: "%DURATION%",
  backend: "%UPSTREAM_CLUSTER_RAW%",
  endpoint: "%UPSTREAM_HOST%",
};

const OF_REQUESTS = {
  ...OF_CONNECTIONS,
  method: "%REQ(:METHOD)%",
  host: "%REQ(:AUTHORITY)%",
  path: "%REQ(:PATH)%",
  protocol: "%PROTOCOL%",
  status: "%RESPONSE_CODE%",
  details: "%RESPONSE_CODE_DETAILS%",
  rule: "%ROUTE_NAME%",
  request_id: "%REQ(X-REQUEST-ID)%",
  user_agent: "%REQ(USER-AGENT)%",
};

const lineOf = (template: string) =>
  template.replace(/[a-z_]+/g, (field) => OF_REQUESTS[field as keyof typeof OF_REQUESTS]);

const REQUEST_DEFAULTS = {
  fields: OF_REQUESTS,
  text: lineOf(
    '[time] client host "method path protocol" status flags bytes_received bytes_sent duration_ms rule endpoint request_id "user_agent"',
  ),
};

const CONNECTION_DEFAULTS = {
  fields: OF_CONNECTIONS,
  text: lineOf("[time] client server_name flags bytes_received bytes_sent duration_ms backend endpoint"),
};

/** A line without its end, or named fields. */
type Entry = string | [string, string][];

function entryOf({ format, text, fields }: AccessLog, site: Site): Entry {
  const defaults = speaksHttp(site) ? REQUEST_DEFAULTS : CONNECTION_DEFAULTS;
  return format === "JSON" ? sortedEntries(fields ?? defaults.fields) : (text ?? defaults.text).trimEnd();
}

const toStandardOutput = (entry: Entry) =>
  pack("envoy.extensions.access_loggers.stream.v3.StdoutAccessLog", {
    log_format:
      typeof entry === "string"
        ? { text_format_source: { inline_string: `${entry}\n` } }
        : {
            json_format: {
              fields: Object.fromEntries(entry.map(([name, stringValue]) => [name, { stringValue }])),
            },
          },
  });

const attributesOf = (entries: [string, string][]) => ({
  values: entries.map(([key, string_value]) => ({ key, value: { string_value } })),
});

const toCollector = (entry: Entry, collector: Collector, { fleet }: Site) =>
  pack("envoy.extensions.access_loggers.open_telemetry.v3.OpenTelemetryAccessLogConfig", {
    log_name: "access",
    grpc_service: grpcServiceOf(collector),
    resource_attributes: attributesOf([["service.name", collector.serviceName ?? fleet]]),
    ...(typeof entry === "string" ? { body: { string_value: entry } } : { attributes: attributesOf(entry) }),
  });

const fromStatus = (status: number): Message<"envoy.config.accesslog.v3.AccessLogFilter"> => ({
  status_code_filter: {
    comparison: { op: "GE", value: { default_value: status, runtime_key: "chancery.unset" } },
  },
});

export const accessLogsOf = (
  site: Site,
  logs: readonly AccessLog[] = [],
): Message<"envoy.config.accesslog.v3.AccessLog">[] =>
  logs.map((log) => {
    const entry = entryOf(log, site);
    return {
      name: log.otlp ? "otlp" : "stdout",
      filter: log.minStatus === undefined ? undefined : fromStatus(log.minStatus),
      typed_config: log.otlp ? toCollector(entry, log.otlp, site) : toStandardOutput(entry),
    };
  });
