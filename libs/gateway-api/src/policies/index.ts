export * from "./fallbacks.ts";
export type { Resolved } from "./features/index.ts";
export type { Substitution } from "./features/rewrite.ts";
export type { AccessLog, Collector } from "./features/telemetry.ts";
export * from "./listeners.ts";
export { type Policy, resolvePolicy } from "./policy.ts";
export type { Standing } from "./precedence.ts";
export * from "./rules.ts";
export { type Layer, layerOf, termsByTarget } from "./targets.ts";
