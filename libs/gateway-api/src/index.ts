// Each function is one step of the builder's graph: pure, of one value, and reading the rest by key.

export * from "./backends/index.ts";
export * from "./filters/index.ts";
export type { Allowance, Membership } from "./fleets.ts";
export { allowancesOf } from "./fleets.ts";
export type { ManagedGateway } from "./gateways.ts";
export { manageGateway } from "./gateways.ts";
export { ANY_HOST, coveringNames, isWildcard } from "./hostnames.ts";
export { isHashed, sharedNamesOf, siteBySharedChain } from "./layout.ts";
export * from "./listeners/index.ts";
export * from "./patches/patch.ts";
export * from "./policies/index.ts";
export { describeKey, type Problem, problem } from "./problem.ts";
export { type ClusterRecord, grantByNamespace, objectAt } from "./records.ts";
export * from "./routes/index.ts";
export * from "./status/index.ts";
export * from "./transport/index.ts";
export {
  authoritiesOf,
  type BundleHealth,
  bundleHealthOf,
  PUBLIC_TRUST,
  type Trust,
  type TrustUse,
  trustKey,
  trustsByFleet,
} from "./trust/trust.ts";
