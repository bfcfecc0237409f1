// Envoy draws one random number for each request, and a chance is met if its last digits are below the numerator.
import type { Message } from "@chancery/proto";

type Chance = Message<"envoy.config.core.v3.RuntimeFractionalPercent">;

const DENOMINATORS = { HUNDRED: 100, TEN_THOUSAND: 10_000, MILLION: 1_000_000 };

/** By the last six digits. */
export const fineChanceOf = (fraction: number): Chance => ({
  default_value: {
    numerator: Math.max(1, Math.round(fraction * DENOMINATORS.MILLION)),
    denominator: "MILLION",
  },
});

/** By the last four digits where that is exact, which makes it all but independent of a fine one. */
export function chanceOf(fraction: number): Chance {
  const numerator = Math.round(fraction * DENOMINATORS.TEN_THOUSAND);
  const isExact = numerator / DENOMINATORS.TEN_THOUSAND === fraction;
  return isExact ? { default_value: { numerator, denominator: "TEN_THOUSAND" } } : fineChanceOf(fraction);
}

/** The nearest fraction that four digits can decide. */
export const coarse = (fraction: number): number =>
  Math.max(1, Math.round(fraction * DENOMINATORS.TEN_THOUSAND)) / DENOMINATORS.TEN_THOUSAND;

/** With no chance given, it is certain. */
export function fractionOf(chance: Chance | undefined): number {
  const { numerator = 0, denominator = "HUNDRED" } = chance?.default_value ?? { numerator: 100 };
  return numerator / DENOMINATORS[denominator];
}
