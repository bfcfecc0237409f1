import type { BackendObjectRef, GRPCRouteRule, HTTPRouteRule } from "@chancery/model";
import type { Resolution } from "../backends/service.ts";
import type { Choice, Share } from "../backends/shares.ts";
import type { FilterContext, Offers } from "../filters/context.ts";
import { type Filters, resolveFilters } from "../filters/filters.ts";
import type { RuleSettings } from "../policies/rules.ts";
import { type Problem, problem, type Report, unsupported } from "../problem.ts";
import type { Match } from "./match.ts";
import type { Retry } from "./retry.ts";

interface Handling {
  /** Text that the proxy sends itself, with status 200. */
  readonly answer?: string;
  /** Its rule cannot be honoured, so no other cluster's backends may stand in for its own. */
  readonly isClosed?: true;
  readonly timeoutMs?: number | undefined;
  readonly retry?: Retry | undefined;
}

/** With no redirect, answer or shares, it answers 500, or UNAVAILABLE to a gRPC call. */
export interface Action extends Handling, Filters {
  readonly shares: readonly Share[];
  readonly settings?: RuleSettings;
}

export interface Rule {
  readonly matches: readonly Match[];
  readonly action: Handling & Filters<Offers>;
  readonly choices: readonly Choice[];
}

export interface ResolvedRule {
  readonly rule: Rule;
  /** What cannot be honoured. Any of these closes the rule. */
  readonly faults: readonly Problem[];
  readonly unresolved: readonly Problem[];
}

/** What the rules of HTTPRoute and GRPCRoute do not share. */
export interface Dialect<Spec> {
  readonly filterTypes: readonly string[];
  readonly matchesOf: (rule: Spec, field: string, report: Report) => Match[];
  readonly handlingOf: (rule: Spec, field: string, report: Report) => Handling;
}

export type BackendResolver = (reference: BackendObjectRef, field: string) => Resolution;

const CLOSED = { action: { isClosed: true }, choices: [] } as const;

export function resolveRule<Spec extends HTTPRouteRule | GRPCRouteRule>(
  spec: Spec,
  field: string,
  dialect: Dialect<Spec>,
  resolveBackend: BackendResolver,
): ResolvedRule {
  const faults: Problem[] = [];
  const unresolved: Problem[] = [];
  const report: Report = (fault) => faults.push(fault);
  const matches = dialect.matchesOf(spec, field, report);
  const context: FilterContext = {
    types: dialect.filterTypes,
    matches,
    report,
    offersFor(reference, field) {
      const { offers, problem } = resolveBackend(reference, field);
      if (problem) unresolved.push(problem);
      return offers;
    },
  };

  const filters = resolveFilters(spec.filters, field, context);
  if (filters.redirect && spec.backendRefs.length > 0) {
    const index = spec.filters.findIndex(({ requestRedirect }) => requestRedirect);
    const text = "a rule that redirects has no backendRefs; remove one or the other";
    report(problem("IncompatibleFilters", `${field}.filters[${index}].requestRedirect`, text));
  }
  if (spec.malformed) report(unsupported(spec.malformed.field, spec.malformed.message));
  if (spec.sessionPersistence !== undefined)
    report(unsupported(`${field}.sessionPersistence`, "is not supported; remove it"));

  const action = { ...filters, ...dialect.handlingOf(spec, field, report) };
  const choices = spec.backendRefs.map((reference, index): Choice => {
    const at = `${field}.backendRefs[${index}]`;
    const offers = context.offersFor(reference, at);
    return {
      offers: action.retry ? offers.map((backend) => ({ ...backend, isRetried: true })) : offers,
      weight: reference.weight,
      ...(reference.filters.length > 0 && {
        filters: resolveFilters(reference.filters, at, context, filters),
      }),
    };
  });
  return { rule: { matches, ...(faults.length > 0 ? CLOSED : { action, choices }) }, faults, unresolved };
}
