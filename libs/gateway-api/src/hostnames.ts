/** The host name of a listener or route that has none. */
export const ANY_HOST = "*";

export const isWildcard = (hostname: string): boolean => hostname.startsWith("*");

/** Every pattern that covers a name, narrowest first: `a.b.c`, `*.b.c`, `*.c`, `*`. */
export function coveringNames(hostname: string): string[] {
  const labels = hostname.split(".");
  const wider = labels.map((_, index) => [ANY_HOST, ...labels.slice(index + 1)].join("."));
  return isWildcard(hostname) ? wider : [hostname, ...wider];
}

export const covers = (pattern: string, hostname: string): boolean =>
  isWildcard(pattern) ? hostname.endsWith(pattern.slice(1)) : pattern === hostname;

/** The names that both a listener and a route answer to. */
export function intersect(listener: string, route: readonly string[]): string[] {
  if (route.length === 0 || route.some((hostname) => covers(hostname, listener))) {
    return [listener, ...route.filter((hostname) => hostname !== listener && covers(listener, hostname))];
  }
  return route.filter((hostname) => covers(listener, hostname));
}

/** What is left of a listener's host name, where only some names may be served. */
export const narrowTo = (allowed: readonly string[], hostname: string): string[] =>
  allowed.some((name) => covers(name, hostname))
    ? [hostname]
    : [...new Set(allowed.filter((name) => covers(hostname, name)))];
