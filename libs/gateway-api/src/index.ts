// Each function is one step of the builder's graph: pure, of one value, and reading the rest by key.
export { type Backend, backendKey, isPooled, serviceOf } from "./backends/backend.ts";
export { type Endpoint, type Endpoints, endpointsOf, sliceByService } from "./backends/endpoints.ts";
export { fqdnSliceByService } from "./backends/service.ts";
export { exportByName } from "./backends/service-import.ts";
export type { HeaderEdits } from "./filters/headers.ts";
export type { Redirect } from "./filters/redirect.ts";
export { allowancesOf } from "./fleets.ts";
export { manageGateway } from "./gateways.ts";
export { ANY_HOST, coveringNames, isWildcard } from "./hostnames.ts";
export { secretHealthOf } from "./listeners/certificates.ts";
export {
  hostnameClaims,
  hostnameWinner,
  portClaims,
  portWinner,
  settleConflicts,
} from "./listeners/conflicts.ts";
export { claimNarrowedNames, narrowedNameByWildcard } from "./listeners/narrowed-names.ts";
export { resolveParent } from "./listeners/parents.ts";
export { DECIDING_KINDS, declareReferrers } from "./listeners/referrers.ts";
export { hostnameByWiderSite, leadingCopy, type Site, secretsByFleet, sitesOf } from "./listeners/sites.ts";
export { type ClusterRecord, grantByNamespace, objectAt } from "./records.ts";
export { listenerByHostname, placeChallenge } from "./routes/acme-challenge.ts";
export { attachRoute } from "./routes/attachment.ts";
export type { RuleRef } from "./routes/copies.ts";
export type { Match, PathMatch, ValueMatch } from "./routes/match.ts";
export { MAX_REGEX_PROGRAM_SIZE } from "./routes/regex.ts";
export { resolveRoute } from "./routes/route.ts";
export type { Action } from "./routes/rule.ts";
export {
  backendsByFleet,
  backendsOf,
  overruledByRoute,
  type RoutedHost,
  routeByHost,
  siteKeyOf,
  type VirtualHost,
  virtualHostOf,
} from "./routes/virtual-hosts.ts";
export { certificateBySecret } from "./status/advice.ts";
export { fleetBySecret, statusOf, watchedSecret } from "./status/object-status.ts";
export { listenerSetByGateway } from "./status/parent.ts";
export type * from "./status/reported.ts";
export { acceptedRouteByListener } from "./status/route.ts";
export type * from "./status/shapes.ts";
