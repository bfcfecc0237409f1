import type { Features } from "@chancery/model";
import { RE2JS } from "re2js";
import { unsupported } from "../../problem.ts";
import { regexFault } from "../../routes/regex.ts";
import type { FeatureContext } from "./context.ts";

export interface Substitution {
  readonly pattern: string;
  /** Text, and the numbers of the pattern's groups. */
  readonly replacement: readonly (string | number)[];
}

export function resolveRewrite(
  { pattern, replacement }: Features["rewrite"],
  { field, report }: FeatureContext,
): Substitution | undefined {
  const refuse = (part: string, text: string) => void report(unsupported(`${field}.${part}`, text));
  const fault = regexFault(pattern);
  if (fault) return refuse("pattern", fault);

  const tokens = replacement.match(/\$.?|[^$]+/g) ?? [];
  if (tokens.some((token) => /^\$(?![1-9$])/.test(token))) {
    return refuse("replacement", "has a stray dollar sign; write $1 to $9 for a group, or $$ for the sign");
  }
  const parts = tokens.map((token) => (/^\$\d/.test(token) ? Number(token[1]) : token.replace("$$", "$")));
  const groups = RE2JS.compile(pattern).groupCount();
  const missing = parts.find((part) => typeof part === "number" && part > groups);
  if (missing)
    return refuse("replacement", `names $${missing}, but the pattern has ${groups} group(s); add one`);
  return { pattern, replacement: parts };
}

export const resolveRedirect = ({ rewrite, dropQuery }: Features["redirect"], context: FeatureContext) => ({
  rewrite: rewrite && resolveRewrite(rewrite, { ...context, field: `${context.field}.rewrite` }),
  dropQuery,
});
