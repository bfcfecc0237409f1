import { type Cors, type Filters, quoted } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import type { RouteFilter } from "./route-filters.ts";

export const CORS_FILTER = "cors";

/** Envoy takes the exact origin `*` for all. */
const originMatcher = (origin: string): Message<"envoy.type.matcher.v3.StringMatcher"> =>
  origin.includes("//*")
    ? { safe_regex: { regex: origin.split("*").map(quoted).join("[\\w.-]+") } }
    : { exact: origin };

/** For `*`, Envoy echoes the origin, method or headers that were asked for, so it is right with credentials too. */
export const corsFilter = (cors: Cors): RouteFilter => ({
  name: CORS_FILTER,
  typed_config: pack("envoy.extensions.filters.http.cors.v3.Cors", {}),
  perRoute: pack("envoy.extensions.filters.http.cors.v3.CorsPolicy", {
    allow_origin_string_match: cors.origins.map(originMatcher),
    allow_methods: cors.methods.join(", "),
    allow_headers: cors.headers.join(", "),
    expose_headers: cors.exposedHeaders.join(", "),
    max_age: `${cors.maxAgeSeconds}`,
    allow_credentials: { value: cors.credentials },
    forward_not_matching_preflights: { value: false },
  }),
});

/** Envoy's filter lets a backend allow what the rule does not, and a cache give one origin's answer to another. */
export const CORS_EDITS: Filters = {
  responseHeaders: {
    remove: ["access-control-allow-origin", "access-control-allow-credentials"],
    set: [],
    add: [{ name: "vary", value: "Origin" }],
  },
};
