/** The host name of a listener or route that has none. */
export const ANY_HOST = "*";

export const isWildcard = (hostname: string): boolean => hostname.startsWith("*");

/** Every pattern that covers a name, narrowest first: `a.b.c`, `*.b.c`, `*.c`, `*`. */
export function coveringNames(hostname: string): string[] {
  const labels = hostname.split(".");
  const wider = labels.map((_, index) => [ANY_HOST, ...labels.slice(index + 1)].join("."));
  return isWildcard(hostname) ? wider : [hostname, ...wider];
}

const covers = (pattern: string, hostname: string): boolean =>
  isWildcard(pattern) ? hostname.endsWith(pattern.slice(1)) : pattern === hostname;

/** Sorted and distinct, so that a name is found among thousands with no scan. */
export type NameSet = readonly string[];

export const nameSet = (names: Iterable<string>): NameSet => [...new Set(names)].sort();

function has(names: NameSet, name: string): boolean {
  let start = 0;
  for (let end = names.length; start < end; ) {
    const middle = (start + end) >>> 1;
    if ((names[middle] ?? name) < name) start = middle + 1;
    else end = middle;
  }
  return names[start] === name;
}

/** A route is held against each listener of its parent, and most of those have one name. */
export const anyCovers = (names: NameSet, hostname: string): boolean =>
  names.length === 1
    ? names.some((name) => covers(name, hostname))
    : coveringNames(hostname).some((name) => has(names, name));

export const anyIsWider = (names: NameSet, hostname: string): boolean =>
  coveringNames(hostname).some((name) => name !== hostname && has(names, name));

const within = (pattern: string, names: NameSet): NameSet =>
  isWildcard(pattern) ? names.filter((name) => covers(pattern, name)) : [];

/** The names that both a listener and a route answer to. */
export function intersect(listener: NameSet, route: readonly string[]): NameSet {
  const common: string[] = [];
  for (const hostname of route.length > 0 ? route : [ANY_HOST]) {
    if (anyCovers(listener, hostname)) common.push(hostname);
    for (const name of within(hostname, listener)) common.push(name);
  }
  return common.length > 0 ? nameSet(common) : common;
}

/** What is left of a listener's host name, where only some names may be served. */
export const narrowTo = (allowed: NameSet, hostname: string): NameSet =>
  anyCovers(allowed, hostname) ? [hostname] : within(hostname, allowed);
