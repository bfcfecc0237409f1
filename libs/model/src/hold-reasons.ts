/** Why a fleet serves an object in an earlier form. */
export const HOLD_REASONS = [
  "frozen",
  "rolled-back",
  "mass-deletion",
  "refused",
  "failed",
  "rollout",
] as const;

export type HoldReason = (typeof HOLD_REASONS)[number];
