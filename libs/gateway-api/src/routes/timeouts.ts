import type { HTTPRouteRule } from "@chancery/model";

const MILLISECONDS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

const parseDuration = (text: string): number =>
  [...text.matchAll(/(\d+)(ms|h|m|s)/g)].reduce(
    (total, [, count, unit = ""]) => total + Number(count) * (MILLISECONDS[unit] ?? 0),
    0,
  );

/**
 * How long a request may take: undefined if the rule does not say, zero if it asks for no limit.
 * A request is tried once, so its two timeouts bound the same thing.
 */
export function timeoutMsOf({ timeouts }: HTTPRouteRule): number | undefined {
  const given = [timeouts?.request, timeouts?.backendRequest].flatMap((text) =>
    text ? parseDuration(text) : [],
  );
  if (given.length === 0) return undefined;
  const limits = given.filter((milliseconds) => milliseconds > 0);
  return limits.length > 0 ? Math.min(...limits) : 0;
}
