import type { RuleSettings, VirtualHost } from "@chancery/gateway-api";
import { pack } from "@chancery/proto";
import type { RouteFilter } from "../filters/route-filters.ts";

type Entry = VirtualHost["entries"][number];

/** Envoy has removed this header by now, unless the request does ask for an upgrade. */
const WEBSOCKET = { type: "RegularExpression", name: "upgrade", value: "(?i)websocket" } as const;

export const bodySizeFilter = ({ maxBodySize }: RuleSettings): RouteFilter | undefined =>
  maxBodySize === undefined
    ? undefined
    : {
        name: "body-size",
        typed_config: pack("envoy.extensions.filters.http.body_size_limit.v3.BodySizeLimit", {
          max_request_bytes: { value: maxBodySize },
        }),
      };

/** To Envoy, all that a client ever sends on a WebSocket is one body. So those get a route without the limit. */
export function withWebSocketsApart(entry: Entry): Entry[] {
  const { match, action } = entry;
  if (action.settings?.maxBodySize === undefined || action.shares.length === 0) return [entry];
  const unlimited = {
    ...entry,
    match: { ...match, headers: [...match.headers, WEBSOCKET] },
    action: { ...action, settings: { ...action.settings, maxBodySize: undefined } },
  };
  return [unlimited, entry];
}
