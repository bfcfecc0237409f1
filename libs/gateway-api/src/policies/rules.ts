// What the policies above a rule and its own come to, on one listener.
import { type Collection, equal } from "@chancery/incremental";
import { clusterKeyOf, type Feature, isRouteKind } from "@chancery/model";
import type { Backend } from "../backends/backend.ts";
import type { Share } from "../backends/shares.ts";
import type { Site } from "../listeners/sites.ts";
import type { AttachedRoute } from "../routes/attachment.ts";
import type { RuleRef } from "../routes/copies.ts";
import { type Settings, type Standing, settingsIn, standingUnder } from "./precedence.ts";
import { BACKEND_FEATURES, type FeatureOf, ROUTE_FEATURES, RULE_FEATURES, reachOf } from "./scopes.ts";
import { type Layer, type Layers, targetKey } from "./targets.ts";

export type RuleSettings = Settings<FeatureOf<"guard" | "request">>;
export type BackendSettings = Settings<FeatureOf<"backend">>;

/** One thing that a policy does to a rule. */
export interface PolicyEffect {
  /** The policy's key. */
  readonly origin: string;
  readonly effect: Feature | "closed";
}

export interface RulePolicy {
  readonly isClosed: boolean;
  readonly settings: RuleSettings | undefined;
  readonly backendSettings: BackendSettings | undefined;
  readonly effects: readonly PolicyEffect[];
}

export interface RulePolicySources {
  /** By `listenerKey`. */
  readonly inheritances: Collection<Standing>;
  /** By the route's key, then by the rule's index. */
  readonly ruleLayers: Collection<readonly (readonly Layer[])[]>;
}

export type ListenerRef = Pick<Site, "parent" | "listenerName">;

export function ruleLayersOf({ ref, object }: AttachedRoute, layers: Layers): Layer[][] | undefined {
  const route = clusterKeyOf(ref);
  const byRule = object.spec.rules.map(({ name }) =>
    [layers.get(route), name ? layers.get(targetKey(route, name)) : undefined].filter(
      (one) => one !== undefined,
    ),
  );
  return byRule.some((own) => own.length > 0) ? byRule : undefined;
}

/**
 * Gives undefined where no policy has a say. In a global fleet a rule answers to its own cluster's copy of the
 * listener: a cluster can neither open nor close another's routes.
 */
export function rulePolicyOf(
  { origin, index }: RuleRef,
  listener: ListenerRef | undefined,
  { inheritances, ruleLayers }: RulePolicySources,
): RulePolicy | undefined {
  const [cluster = "", kind = ""] = origin.split("/");
  const above =
    listener &&
    inheritances.get(targetKey(listener.parent.replace(/^[^/]+/, cluster), listener.listenerName));
  const own = ruleLayers.get(origin)?.[index];
  if (!isRouteKind(kind) || !(above || own)) return undefined;

  const { rulings: all, closedBy } = standingUnder(own ?? [], ROUTE_FEATURES, above);
  if (closedBy.length > 0) {
    const effects = closedBy.map((origin) => ({ origin, effect: "closed" as const }));
    return { isClosed: true, settings: undefined, backendSettings: undefined, effects };
  }
  const standing = { rulings: all.filter(({ feature }) => reachOf(feature).routes.includes(kind)), closedBy };
  return {
    isClosed: false,
    settings: settingsIn(standing, RULE_FEATURES),
    backendSettings: settingsIn(standing, BACKEND_FEATURES),
    effects: standing.rulings.map(({ origin, feature }) => ({ origin, effect: feature })),
  };
}

/** Whether two copies of a rule are treated alike, whichever policies say so. */
export const agree = (a: RulePolicy | undefined, b: RulePolicy | undefined): boolean =>
  equal({ ...a, effects: [] }, { ...b, effects: [] });

const SPOKEN = { HTTP1: "http1", HTTP2: "h2c" } as const;

const backendUnder = ({ settings, backendSettings }: RulePolicy, backend: Backend): Backend => ({
  ...backend,
  ...(settings?.retry && { isRetried: true }),
  ...(backendSettings && { settings: backendSettings }),
  ...(backendSettings?.backendProtocol && { protocol: SPOKEN[backendSettings.backendProtocol] }),
});

export function sharesUnder(policy: RulePolicy, shares: readonly Share[]): readonly Share[] {
  if (policy.isClosed) return [];
  return shares.map((share) =>
    share.backend ? { ...share, backend: backendUnder(policy, share.backend) } : share,
  );
}
