import { isMapping } from "../mapping.ts";
import { closedRoute, conditionsOf, respell } from "./closed-route.ts";
import { grpcRoute, match, methodMatch, rule } from "./grpc-route.ts";

/** Text in place of the mapping is read as `service/method`. */
function methodOf(written: unknown) {
  const [service, method] = typeof written === "string" ? written.split("/").filter(Boolean) : [];
  const { fields } = respell(isMapping(written) ? written : { service, method }, methodMatch.shape);
  const read = (name: "service" | "method") => methodMatch.shape[name].safeParse(fields[name]).data;
  if (!read("service") && !read("method")) return undefined;
  const type = /^reg/i.test(String(fields.type)) ? "RegularExpression" : "Exact";
  return { type, service: read("service"), method: read("method") };
}

/** Drops the conditions that cannot be read, unless that would make a catch-all of what was none. */
function widen(written: unknown): unknown[] {
  if (match.safeParse(written).success) return [written];
  const { fields, strays } = respell(written, match.shape);
  // `service` is often written beside `method`, and not within it.
  const method = methodOf(isMapping(written) && "service" in written ? written : fields.method);
  const headers = conditionsOf(fields.headers);
  if (method) return [{ method, headers }];
  return headers.length > 0 && fields.method === undefined && strays.length === 0 ? [{ headers }] : [];
}

export const closedGrpcRoute = closedRoute({ ruleShape: rule.shape, widen, defaultRules: [] }).pipe(
  grpcRoute,
);
