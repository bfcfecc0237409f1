// The ways in which a sound policy can fail to have its say on a target. To yield to a more specific one is none.
import { type Collection, equal } from "@chancery/incremental";
import { clusterKeyOf, describeRef, type Feature, isRouteKind, type PolicyTargetRef } from "@chancery/model";
import type { Claim } from "../listeners/conflicts.ts";
import { listenerKey } from "../listeners/parents.ts";
import { portKey } from "../listeners/protocols.ts";
import { describeKey } from "../problem.ts";
import { ADDRESS_FEATURES, accessListOver } from "./client-address.ts";
import { type Fallbacks, fallbackKey } from "./fallbacks.ts";
import { sharedOnPort } from "./listeners.ts";
import type { Policy } from "./policy.ts";
import type { Standing } from "./precedence.ts";
import type { Reached } from "./reached.ts";
import { isGuard } from "./scopes.ts";
import { type Layers, objectTargeted, targetKey } from "./targets.ts";

export interface Loss {
  readonly feature: Feature;
  /** To whom, and the cure. */
  readonly why: string;
}

export interface LossSources {
  readonly layers: Layers;
  readonly listenerWishes: Collection<Standing>;
  readonly portWishes: Collection<Standing>;
  readonly portWinners: Collection<Claim>;
  readonly fallbacks: Fallbacks;
}

interface Place extends Reached {
  readonly policy: Policy;
  readonly target: PolicyTargetRef;
}

export const lossesAt = (place: Place, sources: LossSources): Loss[] => [
  ...toOlderPolicies(place, sources),
  ...toOlderListeners(place, sources),
  ...toOtherFallbacks(place, sources),
  ...toBindingGuards(place, sources),
  ...toAccessLists(place, sources),
];

function* toOlderPolicies({ policy, target }: Place, { layers }: LossSources): Iterable<Loss> {
  const object = objectTargeted(policy, target);
  const layer = layers.get(targetKey(clusterKeyOf(object), target.sectionName)) ?? [];
  for (const feature of policy.terms.named) {
    const winner = layer.find(({ named }) => named.includes(feature));
    if (!winner || isGuard(feature) || equal(winner.values[feature], policy.terms.values[feature])) continue;
    const why = `the older TrafficPolicy ${winner.seniority.name} decides it for ${describeRef(object)}`;
    yield { feature, why: `${why}; remove it from one of the two` };
  }
}

function* toOlderListeners({ policy, parent, listeners }: Place, sources: LossSources): Iterable<Loss> {
  for (const listener of listeners) {
    const port = portKey(parent.fleet, listener);
    for (const { feature, value, origin } of sources.listenerWishes.get(
      listenerKey(parent.ref, listener.name),
    )?.rulings ?? []) {
      if (origin !== policy.terms.origin || !sharedOnPort(listener).some((one) => one === feature)) continue;
      const inForce = sources.portWishes.get(port)?.rulings.find((ruling) => ruling.feature === feature);
      const oldest = equal(inForce?.value, value) ? undefined : sources.portWinners.get(port);
      if (!oldest) continue;
      const why = `port ${listener.port} follows its oldest listener, ${oldest.name} of ${describeKey(clusterKeyOf(oldest.parent))}`;
      yield { feature, why: `${why}; set it there, or use another port` };
    }
  }
}

function* toOtherFallbacks({ policy, parent, listeners }: Place, sources: LossSources): Iterable<Loss> {
  const feature = "defaultCertificate";
  for (const { name, port, protocol } of listeners) {
    const { rulings = [] } = sources.listenerWishes.get(listenerKey(parent.ref, name)) ?? {};
    const wish = rulings.find((one) => one.feature === feature && one.origin === policy.terms.origin);
    if (!wish || protocol !== "HTTPS") continue;
    const fallback = sources.fallbacks.get(fallbackKey({ fleet: parent.fleet, port }));
    if (equal(fallback?.secret, wish.value)) continue;
    const why = fallback
      ? `port ${port} has that of an older listener, ${describeKey(clusterKeyOf(fallback.secret))}; remove one of the two`
      : `port ${port} can have none while a listener for every host name checks clients or is not HTTPS, or while this cluster is not allowed every host name; use another port`;
    yield { feature, why };
  }
}

function* toBindingGuards(
  { policy, target, parent, listeners }: Place,
  { layers }: LossSources,
): Iterable<Loss> {
  const disabled = policy.terms.disabled.filter(isGuard);
  if (disabled.length === 0) return;
  const object = clusterKeyOf(objectTargeted(policy, target));
  const wider = new Set([
    parent.gateway,
    clusterKeyOf(parent.ref),
    ...(isRouteKind(target.kind) ? listeners.map(({ name }) => listenerKey(parent.ref, name)) : []),
    object,
  ]);
  for (const { overridable, values, seniority } of [...wider].flatMap((key) => layers.get(key) ?? [])) {
    for (const feature of disabled.filter((one) => !overridable && one in values)) {
      yield {
        feature,
        why: `TrafficPolicy ${seniority.name} does not let it be disabled; set spec.overridable there`,
      };
    }
  }
}

function* toAccessLists({ policy, parent }: Place, { layers }: LossSources): Iterable<Loss> {
  const list = accessListOver(policy.terms, layers.get(parent.gateway) ?? []);
  if (!list) return;
  const why = `the sourceAccess of TrafficPolicy ${list.seniority.name} depends on it; set it for the Gateway, or set spec.overridable there`;
  for (const feature of policy.terms.named) if (ADDRESS_FEATURES.includes(feature)) yield { feature, why };
}
