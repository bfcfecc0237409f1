export { listenerByHostname, placeChallenge } from "./acme-challenge.ts";
export { type AttachedRoute, type Attachment, attachRoute, isOfKind } from "./attachment.ts";
export type { RuleRef } from "./copies.ts";
export type { Match, PathMatch, ValueMatch } from "./match.ts";
export { hasOuterAlternative, literalPrefix, MAX_REGEX_PROGRAM_SIZE, quoted, regexFault } from "./regex.ts";
export type { Retry } from "./retry.ts";
export { grpcListenersOf, lostClaims, nameClaimsOf, withoutLostListeners } from "./rival-kinds.ts";
export type { PlacedRouting, Route } from "./route.ts";
export { resolveRoute } from "./route.ts";
export type { Action } from "./rule.ts";
export { LONGEST_BACKOFF } from "./timeouts.ts";
export {
  backendsByFleet,
  backendsOf,
  overruledByRoute,
  type RoutedHost,
  routeByHost,
  siteKeyOf,
  type VirtualHost,
  virtualHostOf,
} from "./virtual-hosts.ts";
