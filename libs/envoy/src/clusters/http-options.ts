import type { Backend } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { durationOf } from "../duration.ts";

const HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions";

type ProtocolOptions = Record<string, Message<"google.protobuf.Any">>;

const packed = (options: Message<typeof HTTP_OPTIONS>): ProtocolOptions => ({
  [HTTP_OPTIONS]: pack(HTTP_OPTIONS, options),
});

export const overHttp2 = (options: Message<"envoy.config.core.v3.Http2ProtocolOptions">): ProtocolOptions =>
  packed({ explicit_http_config: { http2_protocol_options: options } });

export function httpOptionsOf({ protocol, settings }: Backend): ProtocolOptions | undefined {
  const idle = settings?.backendIdleTimeout;
  if (idle === undefined) return protocol === "h2c" ? overHttp2({}) : undefined;
  return packed({
    explicit_http_config: protocol === "h2c" ? { http2_protocol_options: {} } : { http_protocol_options: {} },
    common_http_protocol_options: { idle_timeout: durationOf(idle) },
  });
}
