import type { Message } from "@chancery/proto";
import { RE2JS } from "re2js";
import type { Arrival } from "./request.ts";

type RouteMatch = Message<"envoy.config.route.v3.RouteMatch">;
type ValueMatcher = Pick<Message<"envoy.config.route.v3.QueryParameterMatcher">, "name" | "string_match">;

const matchesWhole = (regex: string, text: string): boolean => RE2JS.compile(regex).matches(text);

export const textMatches = (
  { exact, safe_regex }: Message<"envoy.type.matcher.v3.StringMatcher">,
  text: string,
): boolean => (safe_regex ? matchesWhole(safe_regex.regex ?? "", text) : text === exact);

function pathMatches(
  { path: exact, prefix, path_separated_prefix, safe_regex }: RouteMatch,
  path: string,
): boolean {
  if (safe_regex) return matchesWhole(safe_regex.regex ?? "", path);
  if (path_separated_prefix !== undefined) return `${path}/`.startsWith(`${path_separated_prefix}/`);
  return prefix === undefined ? path === exact : path.startsWith(prefix);
}

function valueMatches({ string_match }: ValueMatcher, value: string | undefined): boolean {
  if (value === undefined || !string_match) return value !== undefined;
  return textMatches(string_match, value);
}

/** Envoy takes a parameter's first value, and does not decode it. */
const parameterIn = (query: string, name: string): string | undefined =>
  query
    .slice(1)
    .split("&")
    .find((pair) => pair === name || pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);

/** Of a header that is repeated, any one value may match. */
export function matches(match: RouteMatch, { path, query, headers }: Arrival): boolean {
  return (
    pathMatches(match, path) &&
    (match.headers ?? []).every((one) =>
      headers.some(([name, value]) => name === one.name && valueMatches(one, value)),
    ) &&
    (match.query_parameters ?? []).every((one) => valueMatches(one, parameterIn(query, one.name ?? "")))
  );
}

function pathInWords({ path, prefix, path_separated_prefix, safe_regex }: RouteMatch): string {
  if (safe_regex) return `path matches ${safe_regex.regex}`;
  if (path_separated_prefix !== undefined) return `path is under ${path_separated_prefix}`;
  if (prefix === "/") return "any path";
  return prefix === undefined ? `path is ${path}` : `path starts with ${prefix}`;
}

function valueInWords(subject: string, { string_match }: ValueMatcher): string {
  if (!string_match) return `${subject} is present`;
  const { exact, safe_regex } = string_match;
  return safe_regex ? `${subject} matches ${safe_regex.regex}` : `${subject} is ${exact}`;
}

export const matchInWords = (match: RouteMatch): string =>
  [
    pathInWords(match),
    ...(match.headers ?? []).map((one) =>
      valueInWords(one.name?.startsWith(":") ? one.name.slice(1) : `header ${one.name}`, one),
    ),
    ...(match.query_parameters ?? []).map((one) => valueInWords(`query ${one.name}`, one)),
  ].join(", ");
