import type { HTTPRouteMatch } from "@chancery/model";
import { type Report, unsupported } from "../problem.ts";
import { firstOfEachName, headerTextFault } from "./header-text.ts";
import { literalPrefix, regexFault } from "./regex.ts";

export interface PathMatch {
  /** A `PathPrefix` matches whole segments and has no final slash. `StartsWith` stands in for an invalid regex. */
  readonly type: "Exact" | "RegularExpression" | "StartsWith" | "PathPrefix";
  readonly value: string;
}

export interface ValueMatch {
  /** `Present` stands in for an invalid value. */
  readonly type: "Exact" | "RegularExpression" | "Present";
  readonly name: string;
  readonly value: string;
}

export interface Match {
  readonly path: PathMatch;
  readonly method: string | undefined;
  readonly headers: readonly ValueMatch[];
  readonly queryParams: readonly ValueMatch[];
  /** Only a GRPCRoute's has this, and is ranked by it. */
  readonly grpc?: { readonly serviceLength: number; readonly methodLength: number };
}

export const EVERY_REQUEST: Match = {
  path: { type: "PathPrefix", value: "" },
  method: undefined,
  headers: [],
  queryParams: [],
};

/** What is invalid is reported and widened, so that the match still catches all that it was meant to. */
export function resolveMatch(match: HTTPRouteMatch, field: string, report: Report): Match {
  return {
    path: resolvePath(match.path, `${field}.path.value`, report),
    method: match.method,
    headers: resolveHeaders(match.headers, `${field}.headers`, report),
    queryParams: resolveValues(match.queryParams, `${field}.queryParams`, report),
  };
}

function resolvePath({ type, value }: HTTPRouteMatch["path"], field: string, report: Report): PathMatch {
  if (type === "PathPrefix") return { type, value: value.replace(/\/$/, "") };
  const fault = type === "RegularExpression" && regexFault(value);
  if (!fault) return { type, value };
  const literal = literalPrefix(value);
  const start = literal.startsWith("/") ? literal : "/";
  report(unsupported(field, `${fault}; until then it matches every path that starts with "${start}"`));
  return { type: "StartsWith", value: start };
}

export const resolveHeaders = (headers: readonly ValueMatch[], field: string, report: Report): ValueMatch[] =>
  resolveValues(
    headers.map((header) => ({ ...header, name: header.name.toLowerCase() })),
    field,
    report,
  );

const resolveValues = (matches: readonly ValueMatch[], field: string, report: Report): ValueMatch[] =>
  firstOfEachName(matches).map((match) => {
    const fault = match.type === "Exact" ? headerTextFault(match.value) : regexFault(match.value);
    if (!fault) return match;
    const text = `${fault}; until then it matches any value`;
    report(unsupported(`${field}[${matches.indexOf(match)}].value`, text));
    return { type: "Present", name: match.name, value: "" };
  });

/** The Gateway API leaves the place of regexes open. Behind prefixes, `/` would hide them all. */
const PATH_RANK = { Exact: 0, RegularExpression: 1, StartsWith: 2, PathPrefix: 2 };

/** A stand-in for an invalid regex is a prefix like any other, and goes just ahead of those of its length. */
const lengthOf = ({ type, value }: PathMatch): number =>
  type === "StartsWith" ? value.replace(/\/$/, "").length + 0.5 : value.length;

/** The two kinds meet only where an ACME challenge is answered on a gRPC host. */
function byTarget(a: Match, b: Match): number {
  if (a.grpc && b.grpc)
    return b.grpc.serviceLength - a.grpc.serviceLength || b.grpc.methodLength - a.grpc.methodLength;
  if (a.grpc || b.grpc) return a.grpc ? 1 : -1;
  return PATH_RANK[a.path.type] - PATH_RANK[b.path.type] || lengthOf(b.path) - lengthOf(a.path);
}

export const bySpecificity = (a: Match, b: Match): number =>
  byTarget(a, b) ||
  Number(b.method !== undefined) - Number(a.method !== undefined) ||
  b.headers.length - a.headers.length ||
  b.queryParams.length - a.queryParams.length;
