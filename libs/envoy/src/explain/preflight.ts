import { decode, type Message } from "@chancery/proto";
import { CORS_FILTER } from "../filters/cors.ts";
import type { Journey } from "./journey.ts";
import { textMatches } from "./match.ts";
import type { Arrival } from "./request.ts";

/** Gives undefined unless the request is a CORS preflight that the proxy answers itself. */
export function preflight(
  { typed_per_filter_config }: Message<"envoy.config.route.v3.Route">,
  { method, headers }: Arrival,
): Journey | undefined {
  const packed = typed_per_filter_config?.[CORS_FILTER]?.value;
  const header = (wanted: string) => headers.find(([name]) => name === wanted)?.[1];
  const origin = header("origin");
  if (!packed || !origin || method !== "OPTIONS" || !header("access-control-request-method"))
    return undefined;

  const { allow_origin_string_match: origins = [] } = decode(
    "envoy.extensions.filters.http.cors.v3.CorsPolicy",
    packed,
  );
  const isAllowed = origins.some((one) => one.exact === "*" || textMatches(one, origin));
  const summary = `Answered with 200: the proxy itself answers this CORS preflight, and ${isAllowed ? "allows" : "does not allow"} ${origin}.`;
  return { outcome: "answered", status: 200, summary };
}
