import type { Context } from "./context.ts";
import { type Policy, policyFault } from "./policy.ts";
import { integer, ranges } from "./values.ts";

const PERIODS = { "limit-rps": "Second", "limit-rpm": "Minute" } as const;

export function readRateLimit({ options, config }: Context): Policy | undefined {
  const multiplier = options.get("limit-burst-multiplier", integer) || 5;
  const exempt = options.get("limit-whitelist", ranges) ?? options.get("limit-allowlist", ranges);
  const status = config.get("limit-req-status-code", integer) ?? 503;
  if (status !== 503 && status !== 429) config.approximate("limit-req-status-code", "The status is 429");

  const limits = Object.entries(PERIODS).flatMap(([key, per]) => {
    const requests = options.get(key, integer);
    // nginx's burst comes on top of the request that the rate itself allows.
    const limit = requests ? { requests, per, burst: requests * multiplier + 1 } : undefined;
    const fault = limit && policyFault({ rateLimit: { limits: [limit] } });
    if (fault) options.block(key, fault);
    else if (limit)
      options.approximate(key, "Each route counts by itself, where nginx counted for the whole Ingress");
    return limit && !fault ? limit : [];
  });
  if (limits.length === 0) return undefined;
  return { rateLimit: { limits, status: status === 503 ? 503 : 429, ...(exempt && { exempt }) } };
}
