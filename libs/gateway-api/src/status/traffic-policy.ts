import type { Collection } from "@chancery/incremental";
import { CONTROLLER_NAME, GATEWAY_GROUP, type ParentRef } from "@chancery/model";
import { type Loss, type LossSources, lossesAt } from "../policies/losses.ts";
import type { Policy } from "../policies/policy.ts";
import { type ReachSources, reachedBy } from "../policies/reached.ts";
import { misfitsOn } from "../policies/targets.ts";
import { type Problem, problem, summarise } from "../problem.ts";
import { condition, unless } from "./conditions.ts";
import { MAX_ANCESTORS } from "./policy.ts";
import type { AncestorStatus, Status } from "./shapes.ts";

export interface TrafficPolicySources extends ReachSources, LossSources {
  readonly policies: Collection<Policy>;
}

/** What came of one target, at one Gateway. */
interface Finding {
  readonly ancestorRef: ParentRef;
  readonly fleet?: string;
  readonly missing?: Problem;
  readonly misfits: readonly Problem[];
  readonly losses: readonly Loss[];
}

function gatewayRef(key: string): ParentRef {
  const [, kind = "", namespace, name = ""] = key.split("/");
  return { group: GATEWAY_GROUP, kind, namespace, name };
}

const findingsOf = (policy: Policy, sources: TrafficPolicySources): Finding[] =>
  policy.targets.flatMap((target): Finding[] => {
    const reached = reachedBy(target, policy, sources);
    if (!Array.isArray(reached)) {
      return [
        {
          ancestorRef: { ...target, namespace: policy.ref.namespace },
          missing: reached,
          misfits: [],
          losses: [],
        },
      ];
    }
    return reached.map((place) => ({
      ancestorRef: gatewayRef(place.parent.gateway),
      fleet: place.parent.fleet,
      misfits: misfitsOn(target, policy, sources.parents),
      losses: lossesAt({ ...place, policy, target }, sources),
    }));
  });

const once = (problems: readonly Problem[]) =>
  summarise([...new Map(problems.map((one) => [one.message, one])).values()]);

function conditionsOf(
  { terms, faults, unresolved }: Policy,
  findings: readonly Finding[],
  generation?: number,
) {
  const fault = once([...faults, ...findings.flatMap(({ misfits }) => misfits)]);
  const invalid = fault && { reason: "Invalid", message: `Its targets are closed: ${fault.message}` };
  const missing = once(findings.flatMap(({ missing }) => missing ?? []));
  const conflict = once(
    findings.flatMap(({ losses }) =>
      losses.map(({ feature, why }) => problem("Conflicted", `spec.${feature}`, why)),
    ),
  );
  const hasNoSay = findings.every(({ losses }) =>
    terms.named.every((one) => losses.some(({ feature }) => feature === one)),
  );
  return [
    unless("Accepted", invalid ?? missing ?? (hasNoSay ? conflict : undefined), generation),
    unless("ResolvedRefs", summarise(unresolved), generation),
    ...(conflict ? [condition("Conflicted", true, conflict, generation)] : []),
  ];
}

const troubleIn = ({ conditions }: AncestorStatus) =>
  conditions.filter(({ type, status }) => (status === "True") === (type === "Conflicted")).length;

/** One entry for each Gateway, and for each target that leads to none. If not all fit, the troubled come first. */
export function trafficPolicyStatus(
  policy: Policy,
  generation: number | undefined,
  sources: TrafficPolicySources,
): { fleets: string[]; status: Status } {
  const findings = findingsOf(policy, sources);
  const nameOf = ({ ancestorRef: { kind, namespace, name, sectionName } }: Finding) =>
    `${kind}/${namespace}/${name}/${sectionName}`;
  const ancestors = Array.from(
    new Map(findings.map((one) => [nameOf(one), one.ancestorRef])),
    ([name, ancestorRef]) => ({
      ancestorRef,
      controllerName: CONTROLLER_NAME,
      conditions: conditionsOf(
        policy,
        findings.filter((one) => nameOf(one) === name),
        generation,
      ),
    }),
  );
  return {
    fleets: findings.flatMap(({ fleet }) => fleet ?? []),
    status: { ancestors: ancestors.sort((a, b) => troubleIn(b) - troubleIn(a)).slice(0, MAX_ANCESTORS) },
  };
}
