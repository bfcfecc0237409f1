import { hashOfValue } from "../hash.ts";

interface Targeting {
  readonly spec: { readonly targetRefs: readonly object[] };
}

export const distinctTargets = <Target extends object>(targets: readonly Target[]): Target[] => [
  ...new Map(targets.map((target) => [hashOfValue(target), target])).values(),
];

/** A refused edit may have added targets. The last accepted form stands in for those too, or they would be unprotected. */
export function withTargetsOf<Policy extends Targeting>(refused: Policy, accepted: Policy): Policy {
  const targetRefs = distinctTargets([...accepted.spec.targetRefs, ...refused.spec.targetRefs]);
  return { ...accepted, spec: { ...accepted.spec, targetRefs } };
}
