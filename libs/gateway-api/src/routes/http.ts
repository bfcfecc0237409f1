import type { HTTPRouteRule } from "@chancery/model";
import { FILTER_TYPES } from "../filters/filters.ts";
import { EVERY_REQUEST, resolveMatch } from "./match.ts";
import { resolveRetry } from "./retry.ts";
import type { Dialect } from "./rule.ts";
import { timeoutMsOf } from "./timeouts.ts";

export const HTTP: Dialect<HTTPRouteRule> = {
  filterTypes: FILTER_TYPES,
  matchesOf: ({ matches }, field, report) =>
    matches.length > 0
      ? matches.map((match, index) => resolveMatch(match, `${field}.matches[${index}]`, report))
      : [EVERY_REQUEST],
  handlingOf(rule, field, report) {
    const retry = resolveRetry(rule, `${field}.retry`, report);
    return { retry, timeoutMs: timeoutMsOf(rule, retry) };
  },
};
