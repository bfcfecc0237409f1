import type { ClusterObjectRef, HTTPRouteRule } from "@chancery/model";
import { type BackendSources, resolveBackend } from "../backends/reference.ts";
import type { Choice, Share } from "../backends/shares.ts";
import { type Filters, resolveFilters } from "../filters/filters.ts";
import { type Problem, type Report, unsupported } from "../problem.ts";
import { type Match, resolveMatch } from "./match.ts";
import { timeoutMsOf } from "./timeouts.ts";

/** With no redirect, answer or shares, it answers 500. */
export interface Action extends Filters {
  /** Text that the proxy sends itself, with status 200. */
  readonly answer?: string;
  readonly shares: readonly Share[];
  /** Its rule cannot be honoured, so no other cluster's backends may stand in for its own. */
  readonly isClosed?: true;
  readonly timeoutMs?: number | undefined;
}

export interface Rule {
  readonly matches: readonly Match[];
  readonly action: Omit<Action, "shares">;
  readonly choices: readonly Choice[];
}

export interface ResolvedRule {
  readonly rule: Rule;
  /** What cannot be honoured. Any of these closes the rule. */
  readonly faults: readonly Problem[];
  readonly unresolved: readonly Problem[];
}

const CLOSED = { action: { isClosed: true }, choices: [] } as const;
const EVERY_REQUEST: Match = {
  path: { type: "PathPrefix", value: "" },
  method: undefined,
  headers: [],
  queryParams: [],
};

export function resolveRule(
  spec: HTTPRouteRule,
  field: string,
  route: ClusterObjectRef,
  sources: BackendSources,
): ResolvedRule {
  const faults: Problem[] = [];
  const report: Report = (fault) => faults.push(fault);
  const matches = spec.matches.map((match, index) =>
    resolveMatch(match, `${field}.matches[${index}]`, report),
  );
  const filters = resolveFilters(spec, field, report);
  for (const name of unsupportedFields(spec))
    report(unsupported(`${field}.${name}`, "is not supported; remove it"));

  const backends = spec.backendRefs.map((reference, index) => ({
    weight: reference.weight,
    ...resolveBackend(reference, `${field}.backendRefs[${index}]`, route, sources),
  }));
  const action = { ...filters, timeoutMs: timeoutMsOf(spec) };
  const choices = backends.map(({ offers, weight }) => ({ offers, weight }));
  return {
    rule: {
      matches: matches.length > 0 ? matches : [EVERY_REQUEST],
      ...(faults.length > 0 ? CLOSED : { action, choices }),
    },
    faults,
    unresolved: backends.flatMap(({ problem }) => problem ?? []),
  };
}

function* unsupportedFields({ retry, sessionPersistence, backendRefs }: HTTPRouteRule): Iterable<string> {
  if (retry !== undefined) yield "retry";
  if (sessionPersistence !== undefined) yield "sessionPersistence";
  for (const [index, { filters }] of backendRefs.entries()) {
    if (filters.length > 0) yield `backendRefs[${index}].filters`;
  }
}
