import type { Context } from "./context.ts";
import type { Options } from "./options.ts";
import { type Policy, policyFault } from "./policy.ts";
import { ranges } from "./values.ts";

/** An annotation replaces the ConfigMap's list. A list that nginx cannot read closes its paths there too. */
function listOf(keys: readonly string[], { options, config }: Context): string[] | undefined {
  const given = [options, config].flatMap((source) =>
    keys.flatMap((key): [Options, string, string][] => {
      const text = source.text(key);
      return text === undefined ? [] : [[source, key, text]];
    }),
  );
  const [first] = given;
  if (!first) return undefined;
  const [source, key, text] = first;
  for (const [, other] of given.filter(([one, other]) => one === source && other !== key))
    source.approximate(other, `nginx reads ${key} in its place, as the output does`);
  const read = ranges(text);
  const fault = read
    ? policyFault({ sourceAccess: { allow: read } })
    : "Write addresses or ranges, with commas between";
  return fault ? source.close(key, fault) : read;
}

export function readSourceAccess(context: Context): Policy {
  const allow = listOf(["whitelist-source-range", "allowlist-source-range"], context);
  const denied = listOf(["denylist-source-range"], context) ?? [];
  const deny = [
    ...new Set([...denied, ...(listOf(["block-cidrs"], { ...context, options: context.config }) ?? [])]),
  ];
  if (!allow && deny.length === 0) return {};
  return { sourceAccess: { ...(allow && { allow }), ...(deny.length > 0 && { deny }) } };
}
