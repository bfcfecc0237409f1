import type { Check, Checks } from "../api/index.ts";
import { CURES } from "../views/cures.ts";
import type { Facts } from "../views/facts.ts";
import type { CheckDefinition } from "./check.ts";
import { CONTENT } from "./content.ts";
import { INBOUND } from "./inbound.ts";
import { OUTBOUND } from "./outbound.ts";

const MAX_DETAILS = 10;

const REDIS = {
  id: "redis",
  group: "hub",
  fact: "Redis answers",
  severity: "fail",
  cure: CURES.redis,
} as const;

function judged(
  { id, group, fact, severity, cure }: Omit<CheckDefinition, "faults">,
  faults: readonly string[],
): Check {
  if (faults.length === 0) return { id, group, fact, outcome: "ok", details: [] };
  const more = faults.length > MAX_DETAILS ? [`and ${faults.length - MAX_DETAILS} more`] : [];
  return { id, group, fact, outcome: severity, details: [...faults.slice(0, MAX_DETAILS), ...more], cure };
}

const skipped = ({ id, group, fact }: CheckDefinition, needed: string): Check => ({
  id,
  group,
  fact,
  outcome: "skipped",
  details: [`cannot tell until ${needed}`],
});

function run(definition: CheckDefinition, facts: Facts): Check {
  const check = judged(definition, definition.faults(facts));
  const hint = check.outcome === "ok" && definition.hint?.(facts);
  return hint ? { ...check, outcome: "skipped", hint } : check;
}

/** Takes the facts, or why Redis did not give them. */
export function runChecks(facts: Facts | { readonly outage: string }): Checks {
  const checks = [judged(REDIS, "outage" in facts ? [facts.outage] : [])];
  for (const definition of [...INBOUND, ...OUTBOUND, ...CONTENT]) {
    const unmet = checks.find(({ id, outcome }) => id === definition.needs && outcome !== "ok");
    if ("outage" in facts) checks.push(skipped(definition, REDIS.fact));
    else checks.push(unmet ? skipped(definition, unmet.fact) : run(definition, facts));
  }
  const worst = (["fail", "warn"] as const).find((level) => checks.some(({ outcome }) => outcome === level));
  return { outcome: worst ?? "ok", checks };
}
