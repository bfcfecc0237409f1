// Of each feature the most specific policy wins, and then the oldest. Guards add up instead, so that whoever owns a
// route cannot open what the Gateway's owner has shut.
import { equal } from "@chancery/incremental";
import type { Feature } from "@chancery/model";
import type { Resolved } from "./features/index.ts";
import { type FeatureOf, isGuard } from "./scopes.ts";
import type { Layer } from "./targets.ts";

interface Ruling {
  readonly feature: Feature;
  readonly value: unknown;
  /** The policy's key. */
  readonly origin: string;
  /** No more specific policy can lift it. */
  readonly isBinding: boolean;
}

/** What the policies of a place and of all above it come to. */
export interface Standing {
  readonly rulings: readonly Ruling[];
  /** The keys of the policies that cannot be honoured there. */
  readonly closedBy: readonly string[];
}

/** A guard is a list, widest first, and a request must pass each. */
export type Settings<F extends Feature> = {
  readonly [K in F]?: K extends FeatureOf<"guard"> ? readonly Resolved[K][] : Resolved[K];
};

export const UNGOVERNED: Standing = { rulings: [], closedBy: [] };

function rulingsOf(layer: Layer, feature: Feature): Ruling[] {
  const naming = layer.filter(({ named }) => named.includes(feature));
  return (isGuard(feature) ? naming : naming.slice(0, 1)).flatMap(({ values, origin, overridable }) => {
    const value = values[feature];
    return value === undefined ? [] : { feature, value, origin, isBinding: isGuard(feature) && !overridable };
  });
}

/** `layers` go from the widest to the most specific. */
export const standingUnder = (
  layers: readonly Layer[],
  features: readonly Feature[],
  above = UNGOVERNED,
): Standing =>
  layers.reduce(
    ({ rulings, closedBy }, layer) => ({
      rulings: [
        ...rulings.filter(
          ({ feature, isBinding }) => isBinding || !layer.some(({ named }) => named.includes(feature)),
        ),
        ...features.flatMap((feature) => rulingsOf(layer, feature)),
      ],
      closedBy: [...new Set([...closedBy, ...layer.flatMap(({ closes, origin }) => (closes ? origin : []))])],
    }),
    above,
  );

/** Gives undefined if none of the features is set. */
export function settingsIn<F extends Feature>(
  { rulings }: Standing,
  features: readonly F[],
): Settings<F> | undefined {
  const entries = features.flatMap((feature) => {
    const values = rulings.flatMap((ruling) => (ruling.feature === feature ? [ruling.value] : []));
    const distinct = values.filter((value, index) => values.findIndex((one) => equal(one, value)) === index);
    return values.length > 0 ? [[feature, isGuard(feature) ? distinct : values[0]]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
