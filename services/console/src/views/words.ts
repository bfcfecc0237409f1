export const DAY_MS = 86_400_000;

const UNITS = [
  ["days", DAY_MS],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1_000],
] as const;

/** In the largest unit of which it holds two. */
export function roughly(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= 2 * size) ?? ["ms", 1];
  return `${Math.floor(milliseconds / size)} ${unit}`;
}

export const proxiesInWords = (count: number): string =>
  count === 1 ? "1 proxy" : `${count.toLocaleString("en")} proxies`;
