const comparable = (name: string): string => name.toLowerCase().replace(/\.$/, "");
const isWildcard = (name: string): boolean => name.startsWith("*.");
const parentOf = (name: string): string | undefined => /^[^.]+\.(.+)$/.exec(name)?.[1];

/**
 * Whether a certificate with these names is good for a listener's host name. A certificate's wildcard stands for one
 * label. A listener's stands for any number, so no certificate covers all of it: one host within it is enough.
 */
export function coversHost(names: readonly string[], hostname: string): boolean {
  const host = comparable(hostname);
  return names.map(comparable).some((name) => {
    if (isWildcard(host)) return name.endsWith(host.slice(1));
    return isWildcard(name) ? name.slice(2) === parentOf(host) : name === host;
  });
}
