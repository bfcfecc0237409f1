export { FEATURES, type Feature, type Features } from "./features.ts";
export { FORWARDED_HEADERS } from "./forwarded-headers.ts";
export type { TrafficPolicy, TrafficPolicySpec } from "./policy.ts";
export type { PolicyTargetRef } from "./targets.ts";
export { bytesIn, millisecondsIn, type PolicyServiceRef } from "./values.ts";
