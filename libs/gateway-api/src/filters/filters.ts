import type { HTTPRouteFilter, HTTPRouteRule } from "@chancery/model";
import { problem, type Report, unsupported } from "../problem.ts";
import { type HeaderEdits, resolveHeaderEdits } from "./headers.ts";
import { type Redirect, resolveRedirect } from "./redirect.ts";

export interface Filters {
  readonly requestHeaders?: HeaderEdits;
  readonly responseHeaders?: HeaderEdits;
  readonly redirect?: Redirect;
}

/** Gives undefined if the filter lacks the settings that its type calls for. */
type Resolver = (
  filter: HTTPRouteFilter,
  field: string,
  rule: HTTPRouteRule,
  report: Report,
) => Filters | undefined;

const RESOLVERS = new Map<string, Resolver>([
  [
    "RequestHeaderModifier",
    ({ requestHeaderModifier: edits }, field, _rule, report) =>
      edits && { requestHeaders: resolveHeaderEdits(edits, field, report) },
  ],
  [
    "ResponseHeaderModifier",
    ({ responseHeaderModifier: edits }, field, _rule, report) =>
      edits && { responseHeaders: resolveHeaderEdits(edits, field, report) },
  ],
  [
    "RequestRedirect",
    ({ requestRedirect: redirect }, field, rule, report) =>
      redirect && { redirect: resolveRedirect(redirect, field, rule, report) },
  ],
]);

export function resolveFilters(rule: HTTPRouteRule, ruleField: string, report: Report): Filters {
  const filters: Filters = {};
  for (const [index, filter] of rule.filters.entries()) {
    const field = `${ruleField}.filters[${index}]`;
    const { type, ...settings } = filter;
    const resolve = RESOLVERS.get(type);
    if (!resolve) {
      const supported = [...RESOLVERS.keys()].join(", ");
      report(unsupported(`${field}.type`, `${JSON.stringify(type)} is not supported; use only ${supported}`));
      continue;
    }
    if (rule.filters.findIndex((other) => other.type === type) < index) {
      report(problem("IncompatibleFilters", field, `${type} may be used once in a rule; merge the two`));
    }
    const settingsField = type.charAt(0).toLowerCase() + type.slice(1);
    const resolved = resolve(filter, `${field}.${settingsField}`, rule, report);
    if (!resolved || Object.keys(settings).length > 1) {
      report(unsupported(field, `a ${type} filter needs ${settingsField} and no other settings; correct it`));
    }
    Object.assign(filters, resolved);
  }
  return filters;
}
