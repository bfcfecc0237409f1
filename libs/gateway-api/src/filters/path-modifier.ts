import type { HTTPRouteFilter } from "@chancery/model";
import { unsupported } from "../problem.ts";
import type { FilterContext } from "./context.ts";

export type PathModifier = NonNullable<NonNullable<HTTPRouteFilter["urlRewrite"]>["path"]>;

const PATH = /^(\/[!-~]*)?$/;

export const replacementOf = (path: PathModifier): string =>
  path.type === "ReplaceFullPath" ? path.replaceFullPath : path.replacePrefixMatch;

export function checkPathModifier(
  path: PathModifier,
  field: string,
  { matches, report }: FilterContext,
): void {
  if (!PATH.test(replacementOf(path)))
    report(unsupported(field, 'write a URL-encoded path that starts with "/"'));
  if (path.type === "ReplacePrefixMatch" && matches.some((match) => match.path.type !== "PathPrefix")) {
    report(unsupported(field, "ReplacePrefixMatch needs a prefix; make every match a PathPrefix"));
  }
}
