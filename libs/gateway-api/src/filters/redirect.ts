import type { HTTPRouteFilter, HTTPRouteRule } from "@chancery/model";
import { problem, type Report, unsupported } from "../problem.ts";

export type Redirect = NonNullable<HTTPRouteFilter["requestRedirect"]>;

const PATH = /^(\/[!-~]*)?$/;

export function resolveRedirect(
  redirect: Redirect,
  field: string,
  rule: HTTPRouteRule,
  report: Report,
): Redirect {
  const { path } = redirect;
  if (rule.backendRefs.length > 0) {
    report(
      problem(
        "IncompatibleFilters",
        field,
        "a rule that redirects has no backendRefs; remove one or the other",
      ),
    );
  }
  if (path && !PATH.test(path.type === "ReplaceFullPath" ? path.replaceFullPath : path.replacePrefixMatch)) {
    report(unsupported(`${field}.path`, 'write a URL-encoded path that starts with "/"'));
  }
  if (path?.type === "ReplacePrefixMatch" && rule.matches.some((match) => match.path.type !== "PathPrefix")) {
    report(unsupported(`${field}.path`, "ReplacePrefixMatch needs a prefix; make every match a PathPrefix"));
  }
  return redirect;
}
