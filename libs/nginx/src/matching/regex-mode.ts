// One use-regex or rewrite-target makes every path of the host a pattern. The first that matches wins.
import { hasOuterAlternative, literalPrefix, quoted, regexFault } from "@chancery/gateway-api";
import { pathOf } from "../input/parse.ts";
import { compare } from "../order.ts";
import { describePath, type Location, rewrites, type Server } from "../servers/server.ts";
import { type Branch, EVERY_PATH, longerThan, regex } from "./branch.ts";

/**
 * nginx seeks `^path` and ignores case, and Envoy matches the whole path and minds it. The "^" binds only to the
 * first of several alternatives.
 */
export const patternOf = ({ path }: Pick<Location, "path">): string =>
  hasOuterAlternative(path) ? `(?i).*?(?:^${path}).*` : `(?i)${path}.*`;

const mayOverlap = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);

function reportWidened({ hostname, locations }: Server): void {
  const asks = (location: Location) =>
    !location.isImplied && (location.ingress.usesRegex || rewrites(location));
  const cause = locations.find(asks)?.ingress;
  for (const { path, type, ingress } of locations.filter((location) => !location.ingress.usesRegex)) {
    if (!cause || (path === "/" && type !== "Exact")) continue;
    const why = `Ingress ${pathOf(cause)} puts the host in regex mode`;
    ingress.notes.converted(
      describePath(hostname, path),
      `Widened, as in nginx: it matches any path that starts so, in any case, since ${why}`,
    );
  }
}

export function regexBranches(server: Server): Branch[] {
  reportWidened(server);
  const lastFirst = server.locations
    .filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index)
    .sort((a, b) => a.path.length - b.path.length || compare(a.path, b.path));

  const later: { start: string; length: number }[] = [];
  const branches = lastFirst.map((location): Branch => {
    const { path, ingress } = location;
    if (path === "/") return { location, purpose: "location", paths: [EVERY_PATH] };
    const start = literalPrefix(path).toLowerCase() || "/";
    const toBeat = Math.max(0, ...later.flatMap((one) => (mayOverlap(one.start, start) ? one.length : [])));
    const pattern = longerThan(patternOf(location), toBeat);
    const fault = regexFault(path) ?? regexFault(pattern);
    if (fault) {
      const cost = `Until then what starts with ${start} answers 500, unless a longer path takes it`;
      ingress.notes.blocking(describePath(server.hostname, path), `As a pattern: ${fault}. ${cost}`);
    }
    const value = fault ? longerThan(patternOf({ path: quoted(start.slice(0, 256)) }), toBeat) : pattern;
    later.push({ start, length: value.length });
    return { location, purpose: fault ? "untranslatable" : "location", paths: [regex(value)] };
  });
  return branches.reverse();
}
