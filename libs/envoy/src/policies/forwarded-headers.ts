import type { HeaderEdits, Resolved, RuleSettings } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import type { RouteFilter } from "../filters/route-filters.ts";

type Route = Message<"envoy.config.route.v3.Route">;

const CLIENT = "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%";
const SCHEME = "%REQ(x-forwarded-proto)%";
const INCOMING = { metadata_namespace: "chancery", key: "forwarded-for" };

const VALUES = {
  "X-Forwarded-For": CLIENT,
  "X-Real-IP": CLIENT,
  "X-Forwarded-Host": "%REQ(:authority)%",
  "X-Forwarded-Port": "%DOWNSTREAM_LOCAL_PORT%",
  "X-Forwarded-Scheme": SCHEME,
  "X-Scheme": SCHEME,
  "X-Original-Forwarded-For": `%DYNAMIC_METADATA(${INCOMING.metadata_namespace}:${INCOMING.key})%`,
  "X-Original-Forwarded-Host": "%REQ(x-forwarded-host)%",
};

/** `own` are the rule's edits, which have the last word. */
export function withForwardedHeaders(
  route: Route,
  { forwardedFor, set, trustIncoming }: Resolved["forwardedHeaders"],
  own: HeaderEdits | undefined,
): Route {
  const taken = new Set([...(own?.remove ?? []), ...(own?.set.map(({ name }) => name) ?? [])]);
  const names = [
    ...new Set([...(forwardedFor === "Replace" ? ["X-Forwarded-For" as const] : []), ...set]),
  ].filter((name) => !taken.has(name.toLowerCase()));
  const isKept = (name: string) => trustIncoming && ["X-Forwarded-Host", "X-Forwarded-Port"].includes(name);
  return {
    ...route,
    request_headers_to_add: [
      ...names.map((name) => ({
        header: { key: name.toLowerCase(), value: VALUES[name] },
        append_action: isKept(name) ? ("ADD_IF_ABSENT" as const) : ("OVERWRITE_IF_EXISTS_OR_ADD" as const),
      })),
      ...(route.request_headers_to_add ?? []),
    ],
    // An empty value overwrites nothing, and would leave the client's own in place.
    request_headers_to_remove: [
      ...names.filter((name) => name.startsWith("X-Original-")).map((name) => name.toLowerCase()),
      ...(route.request_headers_to_remove ?? []),
    ],
  };
}

/** Envoy has appended the peer's address before any filter runs, so what came in is all but the last. */
export const incomingForwardedForFilter = ({ forwardedHeaders }: RuleSettings): RouteFilter | undefined =>
  forwardedHeaders?.set.includes("X-Original-Forwarded-For")
    ? {
        name: "incoming-forwarded-for",
        typed_config: pack("envoy.extensions.filters.http.header_to_metadata.v3.Config", {
          request_rules: [
            {
              header: "x-forwarded-for",
              on_header_present: { ...INCOMING, regex_value_rewrite: { pattern: { regex: ",?[^,]+$" } } },
            },
          ],
        }),
      }
    : undefined;
