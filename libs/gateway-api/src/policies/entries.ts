import type { Entry } from "../routes/copies.ts";
import { type ListenerRef, type RulePolicySources, rulePolicyOf, sharesUnder } from "./rules.ts";

const CHALLENGE_PATH = /^\/\.well-known\/acme-challenge\/[\w-]+$/;

/** As cert-manager writes one. With a rewrite, it could lead past a guard to any page of its backend. */
const isSolver = ({ match: { path }, action }: Entry): boolean =>
  path.type === "Exact" &&
  CHALLENGE_PATH.test(path.value) &&
  [action, ...action.shares.map(({ filters }) => filters)].every((filters) => !filters?.rewrite);

/** A CA must reach its challenge, so that one rule inherits nothing from a plain listener. */
export function entryUnderPolicies<E extends Entry>(
  entry: E,
  site: ListenerRef & { readonly secure: boolean },
  sources: RulePolicySources,
): E {
  const isExempt =
    !site.secure && isSolver(entry) && !rulePolicyOf(entry.rule, undefined, sources)?.settings?.rewrite;
  const policy = rulePolicyOf(entry.rule, isExempt ? undefined : site, sources);
  if (!policy) return entry;
  const { isClosed, settings, effects } = policy;
  const action = isClosed
    ? { isClosed, shares: [] }
    : { ...entry.action, shares: sharesUnder(policy, entry.action.shares), ...(settings && { settings }) };
  return { ...entry, action, effects };
}
