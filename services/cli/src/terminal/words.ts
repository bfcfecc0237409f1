import type { ObjectName } from "@chancery/console";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

/** In the largest unit of which there are at least two, rounded down: `90s`, `5m`, `89d`. */
export function roughly(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= 2 * size) ?? ["s", 1000];
  return `${Math.max(0, Math.floor(milliseconds / size))}${unit}`;
}

export const instant = (time: number): string => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

export const count = (howMany: number, one: string, many = `${one}s`): string =>
  `${howMany} ${howMany === 1 ? one : many}`;

export const countProxies = (howMany: number): string => count(howMany, "proxy", "proxies");

/** The first few of `total` names. */
export function some(names: readonly string[], limit: number, total = names.length): string {
  const shown = names.slice(0, limit);
  return total > shown.length ? `${shown.join(", ")} and ${total - shown.length} more` : shown.join(", ");
}

/** As `trace` and `wait` take it. */
export const nameOf = ({ kind, namespace, name }: Omit<ObjectName, "cluster">): string =>
  [kind, namespace, name].filter(Boolean).join("/");

export const fullNameOf = (object: ObjectName): string => `${nameOf(object)} in ${object.cluster}`;
