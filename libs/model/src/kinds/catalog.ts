import type { z } from "zod";
import { GATEWAY_GROUP, type Kind } from "../ref.ts";
import { closedHttpRoute } from "./closed-http-route.ts";
import { endpointSlice, namespace, service, storedEndpointSlice } from "./core.ts";
import { gateway, gatewayClass, listenerSet } from "./gateway.ts";
import { httpRoute } from "./http-route.ts";
import { referenceGrant } from "./reference-grant.ts";
import { type SealedSecret, secret } from "./secret.ts";

export interface KindInfo {
  readonly group: string;
  /** The versions that share the schema, newest first. */
  readonly versions: readonly string[];
  readonly plural: string;
  readonly namespaced: boolean;
  readonly schema: z.ZodType;
  /** Takes the place of `schema` for what an API server holds, where it accepts more than a file may. */
  readonly stored?: z.ZodType;
  /** Reads a stand-in out of an invalid object, for kinds whose absence would fail open. */
  readonly closed?: z.ZodType;
}

const core = { group: "", versions: ["v1"], namespaced: true };
const gatewayApi = { group: GATEWAY_GROUP, versions: ["v1", "v1beta1", "v1alpha2"], namespaced: true };

export const CATALOG = {
  Namespace: { ...core, plural: "namespaces", namespaced: false, schema: namespace },
  Secret: { ...core, plural: "secrets", schema: secret },
  Service: { ...core, plural: "services", schema: service },
  EndpointSlice: {
    group: "discovery.k8s.io",
    versions: ["v1", "v1beta1"],
    namespaced: true,
    plural: "endpointslices",
    schema: endpointSlice,
    stored: storedEndpointSlice,
  },
  ReferenceGrant: { ...gatewayApi, plural: "referencegrants", schema: referenceGrant },
  GatewayClass: { ...gatewayApi, plural: "gatewayclasses", namespaced: false, schema: gatewayClass },
  Gateway: { ...gatewayApi, plural: "gateways", schema: gateway },
  ListenerSet: { ...gatewayApi, versions: ["v1"], plural: "listenersets", schema: listenerSet },
  HTTPRoute: { ...gatewayApi, plural: "httproutes", schema: httpRoute, closed: closedHttpRoute },
} satisfies Record<Kind, KindInfo>;

/** An object as read from a source: trimmed, with the API's defaults applied. */
export type SourceObject = z.output<(typeof CATALOG)[Kind]["schema"]>;

/** An object as the builder sees it. Only Secrets differ. */
export type PublishedObject = Exclude<SourceObject, { kind: "Secret" }> | SealedSecret;

export type ObjectOfKind<K extends Kind> = Extract<PublishedObject, { kind: K }>;
