import {
  type ClusterObjectRef,
  clusterKeyOf,
  FEATURES,
  type Feature,
  type PolicyTargetRef,
} from "@chancery/model";
import { type Problem, refusalText } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";
import { type Seniority, seniorityOf } from "../seniority.ts";
import type { PolicySources } from "./features/context.ts";
import { type Resolved, resolveFeature } from "./features/index.ts";

/** What a policy asks of each of its targets. */
export interface Terms {
  /** The policy's key. */
  readonly origin: string;
  readonly seniority: Seniority;
  readonly overridable: boolean;
  /** The features that it sets or disables. */
  readonly named: readonly Feature[];
  readonly disabled: readonly Feature[];
  readonly values: Partial<Resolved>;
}

export interface Policy {
  readonly ref: ClusterObjectRef;
  readonly targets: readonly PolicyTargetRef[];
  readonly terms: Terms;
  /** What cannot be honoured. Any of these closes every target. */
  readonly faults: readonly Problem[];
  readonly unresolved: readonly Problem[];
}

/** A faulty policy keeps the features that are sound, since to drop a port's would harm its other listeners. */
export function resolvePolicy(
  { ref, object, refusal }: ClusterRecord,
  sources: PolicySources,
): Policy | undefined {
  if (object?.kind !== "TrafficPolicy") return undefined;
  const { metadata, spec } = object;
  const faults: Problem[] = refusal ? [{ reason: "Invalid", message: refusalText(refusal) }] : [];
  const unresolved: Problem[] = [];
  const context = {
    policy: ref,
    sources,
    report: (fault: Problem) => faults.push(fault),
    warn: (problem: Problem) => unresolved.push(problem),
  };
  const values = FEATURES.flatMap((feature) => {
    const written = spec[feature];
    if (written === undefined) return [];
    const value = resolveFeature(feature, written, { ...context, field: `spec.${feature}` });
    return value === undefined ? [] : [[feature, value]];
  });
  const terms = {
    origin: clusterKeyOf(ref),
    seniority: seniorityOf(metadata),
    overridable: spec.overridable ?? false,
    named: FEATURES.filter((feature) => spec[feature] !== undefined || spec.disable?.includes(feature)),
    disabled: spec.disable ?? [],
    values: Object.fromEntries(values),
  };
  return { ref, targets: spec.targetRefs, terms, faults, unresolved };
}
