// In a global fleet, several clusters may each have a rule for the same requests. Only the first could ever match.
import { acrossClusters, pooledMirrors } from "../backends/shares.ts";
import type { PolicyEffect } from "../policies/rules.ts";
import type { Match } from "./match.ts";
import type { Routing } from "./route.ts";
import type { Action } from "./rule.ts";

export interface RuleRef {
  /** The key of the HTTPRoute or AcmeChallenge. */
  readonly origin: string;
  /** In its `spec.rules`. */
  readonly index: number;
}

export interface Entry {
  readonly match: Match;
  readonly action: Action;
  readonly rule: RuleRef;
  readonly effects?: readonly PolicyEffect[] | undefined;
}

export interface Contender extends Entry {
  readonly routing: Routing;
}

export interface Overruled {
  readonly rule: RuleRef;
  readonly by: RuleRef;
}

const natureOf = ({ routing, action }: Contender) =>
  JSON.stringify([routing.seniority.name, { ...action, shares: undefined, mirrors: undefined }]);

/** Rules of routes with one name, which differ only in their backends and mirrors, become one rule with all the backends. */
export function mergeCopies(inOrder: readonly Contender[]): { entries: Entry[]; overruled: Overruled[] } {
  const plain = ({ match, action, rule, effects }: Entry) => ({ match, action, rule, effects });
  if (new Set(inOrder.map(({ routing }) => routing.cluster)).size < 2) {
    return { entries: inOrder.map(plain), overruled: [] };
  }

  const byMatch = new Map<string, [Contender, ...Contender[]]>();
  for (const contender of inOrder) {
    const key = JSON.stringify(contender.match);
    const rivals = byMatch.get(key);
    if (!rivals) byMatch.set(key, [contender]);
    else if (rivals.every(({ routing }) => routing.cluster !== contender.routing.cluster))
      rivals.push(contender);
  }

  const overruled: Overruled[] = [];
  const entries = Array.from(byMatch.values(), ([first, ...others]) => {
    const copies = others.filter((other) => natureOf(other) === natureOf(first));
    for (const { rule } of others.filter((other) => !copies.includes(other)))
      overruled.push({ rule, by: first.rule });
    if (copies.length === 0) return plain(first);
    const actions = [first, ...copies].map(({ action }) => action);
    const shares = acrossClusters(actions.map(({ shares }) => shares));
    const mirrors = pooledMirrors(actions.flatMap(({ mirrors = [] }) => mirrors));
    return plain({ ...first, action: { ...first.action, shares, ...(mirrors.length > 0 && { mirrors }) } });
  });
  return { entries, overruled };
}
