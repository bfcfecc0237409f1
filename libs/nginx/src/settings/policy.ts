import { admit, type Feature, type TrafficPolicySpec } from "@chancery/model";

/** Features of a TrafficPolicy, as they are written. */
export type Policy = Pick<TrafficPolicySpec, Feature>;

/** Why a TrafficPolicy could not hold these. Values come from users, and nginx takes more than a policy does. */
export function policyFault(policy: Policy): string | undefined {
  const spec = { targetRefs: [{ kind: "HTTPRoute", name: "any" }], ...policy };
  const admission = admit(
    { apiVersion: "chancery.dev/v1alpha1", kind: "TrafficPolicy", metadata: { name: "any" }, spec },
    "refuse",
  );
  const refusal = admission.outcome === "read" ? admission.record.refusal : undefined;
  return refusal && `It does not fit a TrafficPolicy's ${refusal.field}: ${refusal.message}`;
}

/** A policy's durations have at most five digits to a unit. */
export function duration(seconds: number): string {
  if (seconds < 86_400) return `${seconds}s`;
  const rest = seconds % 86_400;
  return `${Math.floor(seconds / 86_400)}d${rest ? `${rest}s` : ""}`;
}

export function size(bytes: number): string {
  const units = Object.entries({ Gi: 2 ** 30, Mi: 2 ** 20, Ki: 2 ** 10 });
  const [unit, scale] = units.find(([, scale]) => bytes % scale === 0 && bytes / scale < 1e6) ?? ["", 1];
  return `${bytes / scale}${unit}`;
}
