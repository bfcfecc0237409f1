import { z } from "zod";

const UNIT_SECONDS: Record<string, number> = { d: 86_400, h: 3600, m: 60, s: 1 };

export const period = z
  .string()
  .regex(/^([0-9]{1,6}[dhms]){1,4}$/, 'write a duration in d, h, m and s, such as "90d" or "1h30m"');

export const secondsOfPeriod = (text: string): number =>
  [...text.matchAll(/(\d+)(\D)/g)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );
