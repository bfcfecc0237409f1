import type { HTTPRouteFilter } from "@chancery/model";
import type { FilterContext } from "./context.ts";
import { checkPathModifier } from "./path-modifier.ts";

export type Redirect = NonNullable<HTTPRouteFilter["requestRedirect"]>;

export function resolveRedirect(redirect: Redirect, field: string, context: FilterContext): Redirect {
  if (redirect.path) checkPathModifier(redirect.path, `${field}.path`, context);
  return redirect;
}
