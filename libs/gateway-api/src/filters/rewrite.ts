import type { HTTPRouteFilter } from "@chancery/model";
import { unsupported } from "../problem.ts";
import type { FilterContext } from "./context.ts";
import { checkPathModifier, replacementOf } from "./path-modifier.ts";

export type Rewrite = NonNullable<HTTPRouteFilter["urlRewrite"]>;

export function resolveRewrite(rewrite: Rewrite, field: string, context: FilterContext): Rewrite {
  const { path } = rewrite;
  if (!path) return rewrite;
  checkPathModifier(path, `${field}.path`, context);
  if (/[?#\\]/.test(replacementOf(path))) {
    const text =
      'a request keeps its own query, and only its path is replaced; remove or URL-encode "?", "#" and "\\"';
    context.report(unsupported(`${field}.path`, text));
  }
  return rewrite;
}
