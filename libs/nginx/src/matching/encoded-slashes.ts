// nginx decodes %2F before it matches, and Envoy does not. So /admin%2Fusers would get past the guard of /admin, by
// way of "/", to a backend that may well decode it.
import { literalPrefix, quoted } from "@chancery/gateway-api";
import { hashOfValue } from "@chancery/model";
import { inBatches } from "../order.ts";
import type { Location, Server } from "../servers/server.ts";
import { type Branch, longerThan, regex } from "./branch.ts";
import { encoded } from "./plain.ts";

/** An encoded slash beside an empty or a dot segment, which could lead anywhere. */
const DETOURS = [
  String.raw`.*(/|%2f)(\.|%2e){0,2}%2f`,
  String.raw`.*%2f(\.|%2e){0,2}/`,
  String.raw`.*%2f(\.|%2e){1,2}$`,
];

const guardsOf = ({ ingress }: Location): unknown[] =>
  [ingress.policy.sourceAccess, ...Object.values(ingress.authentication), ...ingress.options.closedBy].filter(
    Boolean,
  );

/** The starts of the paths that reach a location only once they are decoded. */
function disguisesOf({ path }: Location, isRegexMode: boolean): string[] {
  const literal = (isRegexMode ? literalPrefix(path) : encoded(path)).slice(0, 256);
  const slashes = Array.from(`${literal.replace(/\/$/, "")}/`.matchAll(/(?!^)\//g), ({ index }) => index);
  const isOpen = isRegexMode && literal !== path;
  return [
    ...slashes.map((index) => `${quoted(literal.slice(0, index))}%2f`),
    ...(isOpen ? [`${quoted(literal)}.*%2f`] : []),
  ];
}

/** Outranks the other branches. A host whose paths are all guarded alike needs none. */
export function ambiguousBranches(server: Server, others: readonly Branch[]): Branch[] {
  const locations = server.locations.filter(({ backend }) => backend);
  const guarded = locations.filter((location) => guardsOf(location).length > 0);
  const [location] = guarded;
  if (!location || new Set(locations.map((one) => hashOfValue(guardsOf(one)))).size === 1) return [];

  location.ingress.notes.approximated(
    `host ${server.hostname || "*"}`,
    "Its paths have different access rules, so a request is refused if a %2F in it could change which one applies",
  );
  const starts = new Set([...DETOURS, ...guarded.flatMap((one) => disguisesOf(one, server.isRegexMode))]);
  const longest = Math.max(0, ...others.flatMap(({ paths }) => paths.map(({ value }) => value.length)));
  return inBatches([...starts], 600, ({ length }) => length + 1).map((batch) => ({
    location,
    purpose: "ambiguous",
    paths: [regex(longerThan(`(?i)(${batch.join("|")}).*`, longest))],
  }));
}
