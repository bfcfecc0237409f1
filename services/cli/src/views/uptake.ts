import type { Laggard, ObjectInFleet, ObjectReport, Uptake } from "@chancery/console";
import { INDIRECT_KINDS, isRouteKind } from "@chancery/model";
import { countProxies, some } from "../terminal/words.ts";

const NAMES_SHOWN = 10;
const NACKS_SHOWN = 3;

/** Those that are starting count too: one that has just reconnected looks the same, and may serve older content. */
export const connectedIn = ({ accepted, refused, pending, starting, unknown }: Uptake): number =>
  accepted + refused + pending + starting + unknown;

/** A sentence for each way in which a fleet's proxies lack an object's content, with their names. */
export function shortfallsOf({ uptake, laggards }: ObjectInFleet): string[] {
  const sentence = (howMany: number, what: string, states: Laggard["state"][]) => {
    // The names are reported later than the counts, so they may be fewer or more.
    const names = laggards
      .filter(({ state }) => states.includes(state))
      .map(({ node, edge }) => `${node} (edge ${edge})`);
    const named = names.length > 0 ? `: ${some(names, Math.min(NAMES_SHOWN, howMany), howMany)}` : "";
    return howMany > 0 ? [`${countProxies(howMany)} ${what}${named}`] : [];
  };
  const words = new Set(
    uptake.nacks.map(({ resource, message }) => `Envoy said of ${resource}: ${message.trim()}`),
  );
  return [
    ...sentence(uptake.refused, "refused it", ["refusing"]),
    ...[...words].slice(0, NACKS_SHOWN),
    ...sentence(uptake.pending, "yet to answer", ["behind"]),
    ...sentence(uptake.unknown, "not known to have it", ["unknown"]),
    ...sentence(uptake.starting, "still starting or reconnecting", ["starting"]),
  ];
}

/** Such an object has fleets only when a change to it touched some. */
export const needsNoFleet = ({ object }: ObjectReport): boolean => INDIRECT_KINDS.includes(object.kind);

export const CHANGED_NO_FLEET = "The hub has this content, and it changed no fleet's configuration.";

/** Its listener has lost the name, say, or another cluster's copy gives the certificate. */
export const isUnserved = ({ object: { kind }, fleets }: ObjectReport): boolean =>
  (isRouteKind(kind) || kind === "Secret") &&
  fleets.length > 0 &&
  fleets.every(({ committed, resources }) => committed && resources.length === 0);

export const UNSERVED =
  "Nothing that the proxies serve comes from it; `chancery explain URL` shows what does.";

export const refusalOf = ({ refusal, heldBack }: ObjectReport): string[] =>
  refusal
    ? [`The hub refused it: ${refusal}`, ...(heldBack ? ["Its last accepted form is still served."] : [])]
    : [];

export const stalenessOf = ({ object, staleBecause }: ObjectReport): string[] =>
  staleBecause
    ? [`Cluster ${object.cluster} is stale, so the hub may lack a later change: ${staleBecause}`]
    : [];
