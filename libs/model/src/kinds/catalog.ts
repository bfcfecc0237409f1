import { z } from "zod";
import { GATEWAY_GROUP, type Kind, OWN_GROUP } from "../ref.ts";
import { acmeChallenge, acmeChallengeDefinition } from "./acme-challenge.ts";
import { backendTlsPolicy, closedBackendTlsPolicy } from "./backend-tls-policy.ts";
import { CERT_MANAGER_GROUP, certificate } from "./cert-manager.ts";
import { closedGrpcRoute } from "./closed-grpc-route.ts";
import { closedHttpRoute } from "./closed-http-route.ts";
import { closedTransportRoute } from "./closed-transport-routes.ts";
import { type CaBundle, caBundle, configMap } from "./config-map.ts";
import { type Confine, confineToPlacement, confineToRule } from "./confine.ts";
import { endpointSlice, namespace, service, storedEndpointSlice } from "./core.ts";
import { type Credentials, credentials } from "./credentials.ts";
import { cutover, cutoverDefinition } from "./cutover.ts";
import { closedEnvoyPatch, envoyPatch, envoyPatchDefinition } from "./envoy-patch.ts";
import { fleet, fleetDefinition } from "./fleet.ts";
import { gateway, gatewayClass, listenerSet } from "./gateway.ts";
import { grpcRoute } from "./grpc-route.ts";
import { httpRoute } from "./http-route.ts";
import { MULTICLUSTER_GROUP, serviceExport } from "./multicluster.ts";
import type { OwnKind } from "./own-kind.ts";
import { referenceGrant } from "./reference-grant.ts";
import { type SealedSecret, sealedSecret, secret } from "./secret.ts";
import { tlsCertificate, tlsCertificateDefinition } from "./tls-certificate.ts";
import { closedTrafficPolicy } from "./traffic-policy/closed.ts";
import { trafficPolicy, trafficPolicyDefinition } from "./traffic-policy/policy.ts";
import { tcpRoute, tlsRoute, udpRoute } from "./transport-routes.ts";

export interface KindInfo {
  readonly group: string;
  /** The versions that share the schema, newest first. */
  readonly versions: readonly string[];
  readonly plural: string;
  readonly namespaced: boolean;
  readonly schema: z.ZodType;
  /** Takes the place of `schema` for what an API server holds, where it accepts more than a file may. */
  readonly stored?: z.ZodType;
  /** Takes its place for what a watcher publishes, where that has another form. */
  readonly published?: z.ZodType;
  /** Reads a stand-in out of an invalid object, for kinds whose absence would fail open. */
  readonly closed?: z.ZodType;
  /** Keeps a mistake in some fields from refusing the whole object. */
  readonly confine?: Confine;
  /** A cluster can do without its CRD, so an absent one is nothing to warn of. */
  readonly optional?: boolean;
  /** Nothing that is served depends on it, so a watcher that may not read it goes on without. */
  readonly advisory?: boolean;
  /** Most are other programs', so one that cannot be identified is passed over. */
  readonly incidental?: boolean;
  /** Rights that were granted for an earlier release leave it out. Unread, it is unknown, and holds up no listing. */
  readonly dispensable?: boolean;
  /** A hold can keep it at an earlier form. Endpoints, certificates, grants and challenges are always current. */
  readonly holdable?: boolean;
  readonly definition?: OwnKind;
}

const core = { group: "", versions: ["v1"], namespaced: true };
const gatewayApi = { group: GATEWAY_GROUP, versions: ["v1", "v1beta1", "v1alpha2"], namespaced: true };
const laterGatewayApi = { ...gatewayApi, dispensable: true };
const own = { group: OWN_GROUP, versions: ["v1alpha1"], namespaced: true, optional: true };

export const CATALOG = {
  Namespace: { ...core, plural: "namespaces", namespaced: false, schema: namespace },
  Secret: {
    ...core,
    plural: "secrets",
    schema: secret,
    published: z.discriminatedUnion("kind", [sealedSecret, credentials]),
  },
  ConfigMap: {
    ...core,
    plural: "configmaps",
    schema: configMap,
    published: caBundle,
    incidental: true,
    dispensable: true,
  },
  Service: { ...core, plural: "services", schema: service },
  EndpointSlice: {
    group: "discovery.k8s.io",
    versions: ["v1", "v1beta1"],
    namespaced: true,
    plural: "endpointslices",
    schema: endpointSlice,
    stored: storedEndpointSlice,
  },
  ServiceExport: {
    group: MULTICLUSTER_GROUP,
    versions: ["v1beta1", "v1alpha1"],
    namespaced: true,
    plural: "serviceexports",
    schema: serviceExport,
    optional: true,
  },
  BackendTLSPolicy: {
    ...laterGatewayApi,
    versions: ["v1", "v1alpha3"],
    plural: "backendtlspolicies",
    schema: backendTlsPolicy,
    closed: closedBackendTlsPolicy,
    holdable: true,
  },
  ReferenceGrant: { ...gatewayApi, plural: "referencegrants", schema: referenceGrant },
  Fleet: {
    ...own,
    plural: "fleets",
    namespaced: false,
    schema: fleet,
    definition: fleetDefinition,
    holdable: true,
  },
  GatewayClass: {
    ...gatewayApi,
    plural: "gatewayclasses",
    namespaced: false,
    schema: gatewayClass,
    holdable: true,
  },
  TrafficPolicy: {
    ...own,
    plural: "trafficpolicies",
    schema: trafficPolicy,
    closed: closedTrafficPolicy,
    definition: trafficPolicyDefinition,
    holdable: true,
  },
  EnvoyPatch: {
    ...own,
    plural: "envoypatches",
    schema: envoyPatch,
    closed: closedEnvoyPatch,
    definition: envoyPatchDefinition,
    dispensable: true,
    holdable: true,
  },
  Gateway: {
    ...gatewayApi,
    plural: "gateways",
    schema: gateway,
    confine: confineToPlacement,
    holdable: true,
  },
  ListenerSet: {
    ...gatewayApi,
    versions: ["v1"],
    plural: "listenersets",
    schema: listenerSet,
    holdable: true,
  },
  HTTPRoute: {
    ...gatewayApi,
    plural: "httproutes",
    schema: httpRoute,
    closed: closedHttpRoute,
    confine: confineToRule,
    holdable: true,
  },
  GRPCRoute: {
    ...laterGatewayApi,
    versions: ["v1", "v1alpha2"],
    plural: "grpcroutes",
    schema: grpcRoute,
    closed: closedGrpcRoute,
    confine: confineToRule,
    holdable: true,
  },
  TLSRoute: {
    ...laterGatewayApi,
    versions: ["v1", "v1alpha3", "v1alpha2"],
    plural: "tlsroutes",
    schema: tlsRoute,
    closed: closedTransportRoute(tlsRoute),
    holdable: true,
  },
  TCPRoute: {
    ...laterGatewayApi,
    versions: ["v1", "v1alpha2"],
    plural: "tcproutes",
    schema: tcpRoute,
    closed: closedTransportRoute(tcpRoute),
    holdable: true,
  },
  UDPRoute: {
    ...laterGatewayApi,
    versions: ["v1", "v1alpha2"],
    plural: "udproutes",
    schema: udpRoute,
    closed: closedTransportRoute(udpRoute),
    holdable: true,
  },
  Certificate: {
    group: CERT_MANAGER_GROUP,
    versions: ["v1"],
    namespaced: true,
    plural: "certificates",
    schema: certificate,
    optional: true,
    advisory: true,
  },
  TLSCertificate: {
    ...own,
    plural: "tlscertificates",
    schema: tlsCertificate,
    definition: tlsCertificateDefinition,
  },
  AcmeChallenge: {
    ...own,
    plural: "acmechallenges",
    schema: acmeChallenge,
    definition: acmeChallengeDefinition,
  },
  Cutover: { ...own, plural: "cutovers", schema: cutover, definition: cutoverDefinition, advisory: true },
} satisfies Record<Kind, KindInfo>;

/** Newest first. */
export function apiVersionsOf(kind: Kind): string[] {
  const { group, versions } = CATALOG[kind];
  return versions.map((version) => (group ? `${group}/${version}` : version));
}

/** An object as read from a source: trimmed, with the API's defaults applied. */
export type SourceObject = z.output<(typeof CATALOG)[Kind]["schema"]>;

/** An object as the builder sees it. Only Secrets and ConfigMaps differ. */
export type PublishedObject =
  Exclude<SourceObject, { kind: "Secret" | "ConfigMap" }> | SealedSecret | Credentials | CaBundle;

export type ObjectOfKind<K extends Kind> = Extract<PublishedObject, { kind: K }>;
