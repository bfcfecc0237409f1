import type { Collection, Filing } from "@chancery/incremental";
import { CONTROLLER_NAME, clusterKeyOf, secretNameOf } from "@chancery/model";
import { type FleetSources, sharedFleetOf } from "../fleets.ts";
import type { SettledParent } from "../listeners/conflicts.ts";
import type { Parent } from "../listeners/parents.ts";
import type { ClusterRecord } from "../records.ts";
import type { PlacedRouting, Route } from "../routes/route.ts";
import {
  type AdviceSources,
  certificateAdvice,
  parentAdvice,
  routeAdvice,
  ruleNameAdvice,
  secretAdvice,
  transportAdvice,
} from "./advice.ts";
import { challengeStatus } from "./challenge.ts";
import { refused } from "./conditions.ts";
import { envoyPatchStatus, type PatchStatusSources } from "./envoy-patch.ts";
import { gatewayClassStatus } from "./gateway-class.ts";
import { needsOf } from "./needs.ts";
import { gatewayStatus, listenerSetStatus, type ParentStatusSources } from "./parent.ts";
import { type PolicySources, policyStatus } from "./policy.ts";
import { type RouteOutcome, routeStatus } from "./route.ts";
import type { Advice, ObjectStatus, Status } from "./shapes.ts";
import { type TrafficPolicySources, trafficPolicyStatus } from "./traffic-policy.ts";

interface StatusSources
  extends ParentStatusSources,
    AdviceSources,
    FleetSources,
    PatchStatusSources,
    PolicySources,
    TrafficPolicySources {
  readonly settledParents: Collection<SettledParent>;
  readonly routes: Collection<Route>;
  readonly transportRoutes: Collection<RouteOutcome>;
  readonly routings: Collection<PlacedRouting>;
  readonly fleetsBySecret: Collection<readonly string[]>;
  readonly watchedSecrets: Collection<unknown>;
}

export const fleetBySecret = ({ fleet, listeners }: Parent): Filing<string>[] =>
  listeners
    .flatMap(({ certificates }) => certificates)
    .flatMap(({ secret }) => (secret ? [[clusterKeyOf(secret), fleet]] : []));

/** A TLSCertificate's status says how many proxies have its Secret. */
export const watchedSecret = ({ ref, object }: ClusterRecord): Filing<true>[] =>
  object?.kind === "TLSCertificate"
    ? [[clusterKeyOf({ ...ref, kind: "Secret", name: secretNameOf(object) }), true]]
    : [];

const fleetsOf = (placed: Pick<PlacedRouting, "attachments"> | undefined) =>
  placed?.attachments.map(({ fleet }) => fleet) ?? [];

/** Gives undefined for another controller's object, and when there is nothing to say of a kind that has no status. */
export function statusOf(
  { ref, object, refusal }: ClusterRecord,
  key: string,
  sources: StatusSources,
): ObjectStatus | undefined {
  const within = (fleets: readonly string[], status: Status, advice: readonly Advice[] = []) => ({
    ref,
    fleets: [...new Set(fleets)].sort(),
    status,
    advice,
  });
  const verdict = refusal ? { conditions: [refused(refusal)] } : {};

  switch (object?.kind) {
    case "GatewayClass": {
      if (object.spec.controllerName !== CONTROLLER_NAME) return undefined;
      const { fault } = sharedFleetOf(ref.cluster, object, sources);
      return within([], refusal ? verdict : gatewayClassStatus(fault, object.metadata.generation));
    }
    case "Gateway":
    case "ListenerSet": {
      const parent = sources.settledParents.get(key);
      if (!parent) return undefined;
      const status =
        object.kind === "Gateway"
          ? gatewayStatus(object, refusal, parent, sources)
          : listenerSetStatus(object, refusal, parent, sources);
      const needs = needsOf(ref, object, status, sources.records);
      return { ...within([parent.fleet], status, parentAdvice(object, parent, sources)), needs };
    }
    case "HTTPRoute":
    case "GRPCRoute": {
      const route = sources.routes.get(key);
      if (!route) return undefined;
      const advice = [...routeAdvice(key, route, sources), ...ruleNameAdvice(object.spec.rules)];
      return within(fleetsOf(route), routeStatus(object, refusal, route), advice);
    }
    case "TLSRoute":
    case "TCPRoute":
    case "UDPRoute": {
      const route = sources.transportRoutes.get(key);
      return (
        route &&
        within(fleetsOf(route), routeStatus(object, refusal, route), transportAdvice(key, route, sources))
      );
    }
    case "TrafficPolicy": {
      const policy = sources.policies.get(key);
      const outcome =
        policy && trafficPolicyStatus(policy, refusal?.generation ?? object.metadata.generation, sources);
      return outcome && within(outcome.fleets, outcome.status);
    }
    case "EnvoyPatch": {
      const patch = sources.patches.get(key);
      const outcome = patch && envoyPatchStatus(object, refusal, patch, sources);
      return outcome && within(outcome.fleets, outcome.status);
    }
    case "AcmeChallenge": {
      const fleets = fleetsOf(sources.routings.get(key));
      return within(fleets, challengeStatus(object, refusal, fleets.length > 0));
    }
    case "Secret": {
      const [advice, isCounted] = [secretAdvice(object), sources.watchedSecrets.get(key) !== undefined];
      if (!refusal && advice.length === 0 && !isCounted) return undefined;
      return { ...within(sources.fleetsBySecret.get(key) ?? [], verdict, advice), isCounted };
    }
    case "BackendTLSPolicy":
      return policyStatus({ ref, object, refusal }, sources);
    case "ConfigMap": {
      const advice = object.warnings.map((message) => ({ reason: "CABundleWarning", message }));
      return refusal || advice.length > 0 ? within([], verdict, advice) : undefined;
    }
    case "Certificate": {
      const advice = certificateAdvice(ref, object, sources);
      return advice.length > 0 ? within([], {}, advice) : undefined;
    }
    default:
      return refusal && within(sources.fleetsBySecret.get(key) ?? [], verdict);
  }
}
