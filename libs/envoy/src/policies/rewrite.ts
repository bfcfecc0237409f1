import type { Redirect, RuleSettings, Substitution } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import type { PathRewrite } from "../filters/rewrite.ts";

/** Only a backslash is special in RE2's substitutions, and a replacement holds none. */
export const substituting = ({ pattern, replacement }: Substitution): PathRewrite => ({
  regex_rewrite: {
    pattern: { regex: pattern },
    substitution: replacement.map((part) => (typeof part === "number" ? `\\${part}` : part)).join(""),
  },
});

/** What a policy adds to a rule's redirect. */
export const redirectUnder = (
  { redirect }: RuleSettings,
  own: Redirect,
): Message<"envoy.config.route.v3.RedirectAction"> => ({
  ...(redirect?.rewrite && !own.path && substituting(redirect.rewrite)),
  ...(redirect?.dropQuery && { strip_query: true }),
});
