export type { SecretHealth } from "./certificates.ts";
export { secretHealthOf } from "./certificates.ts";
export type { Claim, SettledParent } from "./conflicts.ts";
export {
  hostnameClaims,
  hostnameWinner,
  portClaims,
  portWinner,
  settleConflicts,
} from "./conflicts.ts";
export type { Listener } from "./listener.ts";
export { claimNarrowedNames, narrowedNameByWildcard } from "./narrowed-names.ts";
export { holderByName, soleHolder } from "./overlaps.ts";
export type { Parent } from "./parents.ts";
export { resolveParent } from "./parents.ts";
export { type Carrier, carrierOf, portKey, speaksHttp } from "./protocols.ts";
export { DECIDING_KINDS, declareReferrers, type Purpose } from "./referrers.ts";
export { provisionedFleetOf } from "./reserved-ports.ts";
export {
  type Host,
  hostKey,
  hostnameByWiderSite,
  leadingCopy,
  type Site,
  secretsByFleet,
  secretsByHost,
  sitesOf,
} from "./sites.ts";
