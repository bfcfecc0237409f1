const MILLISECONDS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** Reads the Gateway API's form, such as `1m30s`. */
export const millisecondsIn = (duration: string): number =>
  [...duration.matchAll(/(\d+)(ms|h|m|s)/g)].reduce(
    (total, [, count, unit = ""]) => total + Number(count) * (MILLISECONDS[unit] ?? 0),
    0,
  );
