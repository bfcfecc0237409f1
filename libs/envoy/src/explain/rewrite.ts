import type { Message } from "@chancery/proto";
import { type Matcher, RE2JS } from "re2js";
import type { PathRewrite } from "../filters/rewrite.ts";
import type { Arrival } from "./request.ts";

type RouteMatch = Message<"envoy.config.route.v3.RouteMatch">;

/** As RE2 does, which takes no empty match where the one before it ended. */
function replaceAll(matcher: Matcher, path: string, substitution: string): string {
  let [replaced, end] = ["", -1];
  while (matcher.find()) {
    if (matcher.end() === end) continue;
    replaced += path.slice(Math.max(end, 0), matcher.start());
    replaced += substitution.replace(/\\(\d)/g, (_, group) => matcher.group(Number(group)) ?? "");
    end = matcher.end();
  }
  return replaced + path.slice(Math.max(end, 0));
}

/** The path and query. */
export function rewrittenTarget(
  { prefix_rewrite, regex_rewrite }: PathRewrite,
  match: RouteMatch,
  { path, query }: Arrival,
): string {
  if (regex_rewrite) {
    const { pattern, substitution = "" } = regex_rewrite;
    const matcher = RE2JS.compile(pattern?.regex ?? "").matcher(path);
    return replaceAll(matcher, path, substitution) + query;
  }
  const matched = match.prefix ?? match.path_separated_prefix ?? path;
  return (prefix_rewrite ? prefix_rewrite + path.slice(matched.length) : path) + query;
}

/** Gives undefined if the request goes on as it came. */
export function rewritten(
  action: Message<"envoy.config.route.v3.RouteAction">,
  match: RouteMatch,
  arrival: Arrival,
): string | undefined {
  const { host_rewrite_literal: host, prefix_rewrite, regex_rewrite } = action;
  if (!host && !prefix_rewrite && !regex_rewrite) return undefined;
  return (host || arrival.authority) + rewrittenTarget(action, match, arrival);
}
