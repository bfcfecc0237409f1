// Without patterns, nginx takes an exact location, or else the longest that the path starts with.
import { quoted } from "@chancery/gateway-api";
import type { Location, Server } from "../servers/server.ts";
import { type Branch, EVERY_PATH, type PathMatch, regex } from "./branch.ts";

const NOT_NORMALISED = /\/\/|\/\.\.?(\/|$)/;

/** nginx matches the decoded path, and Envoy the path as it was sent. */
export const encoded = (path: string): string =>
  path.replace(/[^-\w/.~!$&'()*+,;=:@]+/g, (text) =>
    Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );

const exactly = (path: string): PathMatch =>
  NOT_NORMALISED.test(path) ? regex(quoted(encoded(path))) : { type: "Exact", value: encoded(path) };

/** `Prefix /a` is two locations: exactly /a, and whatever starts with /a/. */
function spellOut(locations: readonly Location[]) {
  const [exact, starts] = [new Map<string, Location>(), new Map<string, Location>()];
  const claim = (claims: Map<string, Location>, path: string, location: Location) => {
    if (!claims.has(path)) claims.set(path, location);
  };
  for (const location of locations.filter(({ type }) => type === "Exact"))
    claim(exact, location.path, location);
  for (const location of locations.filter(({ type }) => type !== "Exact")) {
    const isSegment = location.type === "Prefix" && !location.path.endsWith("/");
    claim(starts, isSegment ? `${location.path}/` : location.path, location);
    if (isSegment) claim(exact, location.path, location);
  }
  return { exact, starts };
}

export function plainBranches({ locations }: Server): Branch[] {
  const { exact, starts } = spellOut(locations);
  const openEnded = [...starts.keys()].filter((start) => !start.endsWith("/"));

  const prefixes = Array.from(starts, ([start, location]) => {
    // An open-ended prefix needs an expression, and expressions outrank prefixes. So whatever is under it needs one too.
    const needsRegex = openEnded.some((shorter) => start.startsWith(shorter)) || NOT_NORMALISED.test(start);
    if (needsRegex) return { location, path: regex(`${quoted(encoded(start))}.*`) };
    const stem = start.slice(0, -1);
    if (exact.get(stem) === location) exact.delete(stem);
    return { location, path: stem ? { type: "PathPrefix" as const, value: encoded(stem) } : EVERY_PATH };
  });
  const all = [...Array.from(exact, ([path, location]) => ({ location, path: exactly(path) })), ...prefixes];

  const hasOwnRule = new Set(locations.map(({ path }) => path));
  const slashes = new Map<string, Branch>();
  for (const location of locations) {
    const stem = location.path.slice(0, -1);
    if (stem && location.path.endsWith("/") && !hasOwnRule.has(stem))
      slashes.set(stem, { location, purpose: "add a slash", paths: [exactly(stem)] });
  }
  const served = locations.flatMap((location): Branch[] => {
    const paths = all.flatMap((one) => (one.location === location ? one.path : []));
    return paths.length > 0 ? [{ location, purpose: "location", paths }] : [];
  });
  return [...served, ...slashes.values()];
}
