// The ways in which a sound policy can fail to have its say on a target. To yield to a more specific one is none.
import { type Collection, equal } from "@chancery/incremental";
import { clusterKeyOf, describeRef, type Feature, isRouteKind, type PolicyTargetRef } from "@chancery/model";
import type { Claim } from "../listeners/conflicts.ts";
import type { Listener } from "../listeners/listener.ts";
import { listenerIdentity, listenerKey } from "../listeners/parents.ts";
import { portKey } from "../listeners/protocols.ts";
import { type Sites, siteHeldBy } from "../listeners/sites.ts";
import { describeKey } from "../problem.ts";
import { ADDRESS_FEATURES, accessListOver } from "./client-address.ts";
import { type Fallbacks, fallbackKey } from "./fallbacks.ts";
import { ofOwnChain, sharedOnPort } from "./listeners.ts";
import type { Policy } from "./policy.ts";
import type { Standing } from "./precedence.ts";
import type { Reached } from "./reached.ts";
import { CONNECTION_FEATURES, isGuard } from "./scopes.ts";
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
  readonly sites: Sites;
}

interface Place extends Reached {
  readonly policy: Policy;
  readonly target: PolicyTargetRef;
}

export const lossesAt = (place: Place, sources: LossSources): Loss[] => [
  ...toOlderPolicies(place, sources),
  ...toOlderListeners(place, sources),
  ...toLeadingCopies(place, sources),
  ...toOtherFallbacks(place, sources),
  ...toConnections(place),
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

const rulingOn = (feature: Feature, standing: Standing | undefined) =>
  standing?.rulings.find((ruling) => ruling.feature === feature);

/** Of these features, those that the policy sets or disables for a listener, with the value that it asks for. */
function wishesFor(
  { name }: Listener,
  features: readonly Feature[],
  { policy: { terms }, target, parent }: Place,
  { listenerWishes }: LossSources,
) {
  if (isRouteKind(target.kind)) return [];
  return features.flatMap((feature) => {
    const ruling = rulingOn(feature, listenerWishes.get(listenerKey(parent.ref, name)));
    const decides = ruling ? ruling.origin === terms.origin : terms.disabled.includes(feature);
    return decides ? { feature, value: ruling?.value } : [];
  });
}

function* toOlderListeners(place: Place, sources: LossSources): Iterable<Loss> {
  for (const listener of place.listeners) {
    const port = portKey(place.parent.fleet, listener);
    for (const { feature, value } of wishesFor(listener, sharedOnPort(listener), place, sources)) {
      const inForce = rulingOn(feature, sources.portWishes.get(port));
      const oldest = equal(inForce?.value, value) ? undefined : sources.portWinners.get(port);
      if (!oldest) continue;
      const why = `port ${listener.port} follows its oldest listener, ${oldest.name} of ${describeKey(clusterKeyOf(oldest.parent))}`;
      yield { feature, why: `${why}; set it there, or use another port` };
    }
  }
}

/** In a global fleet the copies of a listener share one chain, which has the settings of the copy that leads. */
function* toLeadingCopies(place: Place, sources: LossSources): Iterable<Loss> {
  const { ref, fleet } = place.parent;
  for (const listener of place.listeners) {
    const { name, port, claimed } = listener;
    for (const { feature, value } of wishesFor(listener, ofOwnChain(listener), place, sources)) {
      for (const hostname of claimed) {
        const site = siteHeldBy(listenerIdentity(ref, listener), { fleet, port, hostname }, sources.sites);
        const inForce = site && rulingOn(feature, sources.listenerWishes.get(targetKey(site.parent, name)));
        if (!site || equal(inForce?.value, value)) continue;
        const [cluster] = site.parent.split("/");
        yield { feature, why: `listener ${name} follows its copy in cluster ${cluster}; set it there too` };
      }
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

function* toConnections({ policy, target }: Place): Iterable<Loss> {
  if (!isRouteKind(target.kind)) return;
  const why = "belongs to connections, so a route cannot disable it; target a Gateway or a listener";
  for (const feature of CONNECTION_FEATURES)
    if (policy.terms.disabled.includes(feature)) yield { feature, why };
}

function* toBindingGuards(
  { policy, target, parent, listeners }: Place,
  { layers }: LossSources,
): Iterable<Loss> {
  const disabled = policy.terms.disabled.filter(isGuard);
  if (disabled.length === 0) return;
  const object = clusterKeyOf(objectTargeted(policy, target));
  const own = targetKey(object, target.sectionName);
  const places = new Set([
    parent.gateway,
    clusterKeyOf(parent.ref),
    ...(isRouteKind(target.kind) ? listeners.map(({ name }) => listenerKey(parent.ref, name)) : []),
    object,
    own,
  ]);
  for (const key of places) {
    // Only a more specific policy can lift an overridable guard.
    const binding = (layers.get(key) ?? []).filter(({ overridable }) => key === own || !overridable);
    const text =
      key === own
        ? "sets it for the same target; remove it from one of the two"
        : "does not let it be disabled; set spec.overridable there";
    for (const { values, seniority } of binding) {
      const why = `TrafficPolicy ${seniority.name} ${text}`;
      for (const feature of disabled) if (feature in values) yield { feature, why };
    }
  }
}

function* toAccessLists({ policy, parent }: Place, { layers }: LossSources): Iterable<Loss> {
  const list = accessListOver(policy.terms, layers.get(parent.gateway) ?? []);
  if (!list) return;
  const why = `the sourceAccess of TrafficPolicy ${list.seniority.name} depends on it; set it for the Gateway, or set spec.overridable there`;
  for (const feature of policy.terms.named) if (ADDRESS_FEATURES.includes(feature)) yield { feature, why };
}
