export { type Admission, admit, parseRecord } from "./admit.ts";
export { Confidential } from "./confidential.ts";
export { expiringFrom } from "./expiry.ts";
export * from "./form.ts";
export { Digest, hashOf, hashOfValue } from "./hash.ts";
export * from "./hold-reasons.ts";
export * from "./hub-file.ts";
export * from "./kinds/acme-challenge.ts";
export * from "./kinds/acme-issuer.ts";
export type * from "./kinds/backend-tls-policy.ts";
export {
  apiVersionsOf,
  CATALOG,
  type KindInfo,
  type ObjectOfKind,
  type PublishedObject,
  type SourceObject,
} from "./kinds/catalog.ts";
export * from "./kinds/cert-manager.ts";
export type * from "./kinds/config-map.ts";
export { type EndpointSlice, type Namespace, SERVICE_NAME_LABEL, type Service } from "./kinds/core.ts";
export * from "./kinds/credentials.ts";
export * from "./kinds/cutover.ts";
export * from "./kinds/envoy-patch.ts";
export * from "./kinds/fleet.ts";
export type { Gateway, GatewayClass, Listener, ListenerSet, NamespaceScope } from "./kinds/gateway.ts";
export type * from "./kinds/gateway-tls.ts";
export type { GRPCRoute, GRPCRouteMatch, GRPCRouteRule } from "./kinds/grpc-route.ts";
export type * from "./kinds/http-route.ts";
export type { LayoutFields } from "./kinds/layout.ts";
export * from "./kinds/multicluster.ts";
export { secondsOfPeriod } from "./kinds/period.ts";
export type { ReferenceGrant } from "./kinds/reference-grant.ts";
export { withStandardKind } from "./kinds/references.ts";
export type * from "./kinds/route-parts.ts";
export * from "./kinds/routes.ts";
export { type Safeguards, safeguards, safeguardsIn } from "./kinds/safeguards.ts";
export * from "./kinds/secret.ts";
export * from "./kinds/tls-certificate.ts";
export * from "./kinds/traffic-policy/index.ts";
export type * from "./kinds/transport-routes.ts";
export { isMapping } from "./mapping.ts";
export { dnsLabel, dnsName, hostname, isDnsLabel, isFleetName, isHostname } from "./names.ts";
export * from "./position.ts";
export * from "./provisioned.ts";
export * from "./record.ts";
export * from "./ref.ts";
export * from "./references.ts";
export { check, UNKNOWN_FIELD, withoutNulls } from "./validation.ts";
