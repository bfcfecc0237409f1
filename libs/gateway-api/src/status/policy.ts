import type { Collection, Filing } from "@chancery/incremental";
import {
  backendsNamedBy,
  type ClusterObjectRef,
  CONTROLLER_NAME,
  clusterKeyOf,
  describeRef,
  GATEWAY_GROUP,
  type Refusal,
} from "@chancery/model";
import { claimKey, type TlsClaims } from "../backends/tls-claims.ts";
import type { Target, TlsPolicy } from "../backends/tls-policy.ts";
import type { ManagedGateway } from "../gateways.ts";
import type { Parent } from "../listeners/parents.ts";
import { describeKey, type Problem, problem, summarise } from "../problem.ts";
import { type ClusterRecord, objectAt, type Records } from "../records.ts";
import type { AttachedRoute } from "../routes/attachment.ts";
import { refused, unless } from "./conditions.ts";
import type { Advice, ObjectStatus } from "./shapes.ts";

/** The API server refuses more. */
export const MAX_ANCESTORS = 16;

export interface PolicySources {
  readonly records: Records;
  readonly tlsPolicies: Collection<TlsPolicy>;
  readonly tlsClaims: TlsClaims;
  readonly gateways: Collection<ManagedGateway>;
  /** By a targeted Service's key, the keys of the Gateways whose routes name it. */
  readonly gatewaysByTarget: Collection<readonly string[]>;
}

export const targetedService = ({ targets }: TlsPolicy): Filing<true>[] =>
  targets.map(({ service }) => [clusterKeyOf(service), true]);

export function gatewayByTarget(
  { ref, object, attachments }: AttachedRoute,
  parents: Collection<Parent>,
  targeted: Collection<unknown>,
): Filing<string>[] {
  const services = backendsNamedBy(object)
    .map((backend) => clusterKeyOf({ ...backend, cluster: ref.cluster, kind: "Service" }))
    .filter((service) => targeted.get(service));
  return [...new Set(services)].flatMap((service) =>
    attachments.flatMap(({ parent, listeners }): Filing<string>[] => {
      const gateway = listeners.length > 0 && parents.get(clusterKeyOf(parent))?.gateway;
      return gateway ? [[service, gateway]] : [];
    }),
  );
}

/** Gives undefined for a sound policy that none of our Gateways comes under. */
export function policyStatus(
  { ref, object, refusal }: ClusterRecord,
  sources: PolicySources,
): ObjectStatus | undefined {
  const policy = sources.tlsPolicies.get(clusterKeyOf(ref));
  if (object?.kind !== "BackendTLSPolicy" || !policy) return undefined;
  const gatewaysOf = ({ service }: Target) => sources.gatewaysByTarget.get(clusterKeyOf(service)) ?? [];
  const keys = [...new Set(policy.targets.flatMap(gatewaysOf))].sort();
  const gateways = keys.flatMap((key) => sources.gateways.get(key) ?? []);
  if (gateways.length === 0 && !refusal) return undefined;

  const ancestors = gateways.slice(0, MAX_ANCESTORS).map(({ ref: gateway }) => {
    const targets = policy.targets.filter((target) => gatewaysOf(target).includes(clusterKeyOf(gateway)));
    const faults = targets.flatMap((target) => faultOf(target, ref, sources) ?? []);
    return {
      ancestorRef: {
        group: GATEWAY_GROUP,
        kind: "Gateway",
        namespace: gateway.namespace,
        name: gateway.name,
      },
      controllerName: CONTROLLER_NAME,
      conditions: conditionsOf(policy, summarise(faults), refusal, object.metadata.generation),
    };
  });
  return {
    ref,
    fleets: [...new Set(gateways.map(({ fleet }) => fleet))].sort(),
    status: refusal && ancestors.length === 0 ? { conditions: [refused(refusal)] } : { ancestors },
    advice: gateways.length > MAX_ANCESTORS ? [tooManyAncestors(gateways.length)] : [],
  };
}

const conditionsOf = (
  { rejection, unresolved }: TlsPolicy,
  ofTargets: Problem | undefined,
  refusal: Refusal | undefined,
  generation: number | undefined,
) => [
  refusal ? refused(refusal) : unless("Accepted", ofTargets ?? rejection, generation),
  unless("ResolvedRefs", summarise(unresolved), refusal?.generation ?? generation),
];

function faultOf(
  target: Target,
  policy: ClusterObjectRef,
  { records, tlsClaims }: PolicySources,
): Problem | undefined {
  const { field, service, portName, isImport } = target;
  const winner = tlsClaims.get(claimKey(target))?.policy;
  if (winner && winner !== clusterKeyOf(policy)) {
    return problem(
      "Conflicted",
      field,
      `${describeKey(winner)} has the same target, and comes first; remove one`,
    );
  }
  const ports = objectAt(records, { ...service, kind: "Service" })?.spec.ports;
  const notFound = (text: string) => problem("TargetNotFound", field, `${describeRef(service)} ${text}`);
  if (!ports) return isImport ? undefined : notFound("does not exist; create it, or correct the name");
  if (ports.some(({ name, protocol }) => protocol === "TCP" && name === (portName ?? name))) return undefined;
  return notFound(
    portName
      ? `has no TCP port named ${portName}; correct sectionName`
      : "has no TCP port; remove the target",
  );
}

const tooManyAncestors = (count: number): Advice => ({
  reason: "TooManyAncestors",
  message: `status.ancestors: has room for ${MAX_ANCESTORS} of the ${count} Gateways that use this policy; it holds for them all`,
});
