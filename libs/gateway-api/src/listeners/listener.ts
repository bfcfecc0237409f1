import type { ClusterObjectRef, Listener as ListenerSpec, NamespaceScope, RouteKind } from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import { ANY_HOST, type NameSet } from "../hostnames.ts";
import type { Problem } from "../problem.ts";
import { allowedPartOf } from "./allowance.ts";
import { type Certificate, type CertificateSources, resolveCertificate } from "./certificates.ts";
import { type ClientCheck, type ClientCheckSources, clientCheckOf } from "./client-check.ts";
import { isProtocol, type Protocol } from "./protocols.ts";
import { type ReservedPortSources, reservedPort } from "./reserved-ports.ts";
import { routeKindsOf } from "./route-kinds.ts";
import { endsTls, faultOfSettings } from "./settings.ts";
import { withoutOutranked } from "./siblings.ts";

export interface Listener {
  readonly name: string;
  readonly port: number;
  /** Undefined for one that is not supported. */
  readonly protocol: Protocol | undefined;
  /** The proxy shows a certificate for it. */
  readonly endsTls: boolean;
  readonly hostname: string;
  /** Its host name, or in a global fleet those within it that its cluster is allowed. */
  readonly claimed: NameSet;
  readonly allowedNamespaces: NamespaceScope;
  readonly routeKinds: readonly RouteKind[];
  readonly certificates: readonly Certificate[];
  readonly clientCheck: ClientCheck | undefined;
  /** Why its own settings cannot be served. */
  readonly rejection: Problem | undefined;
  readonly unresolved: readonly Problem[];
}

export const listenerField = (index: number): string => `spec.listeners[${index}]`;

export function resolveListener(
  spec: ListenerSpec,
  field: string,
  owner: ClusterObjectRef,
  gateway: ManagedGateway,
  sources: CertificateSources & ClientCheckSources & ReservedPortSources,
): Listener {
  const protocol = isProtocol(spec.protocol) ? spec.protocol : undefined;
  const referred = (endsTls(spec) ? (spec.tls?.certificateRefs ?? []) : []).map((reference, index) =>
    resolveCertificate(reference, `${field}.tls.certificateRefs[${index}]`, owner, sources),
  );
  const hostname = spec.hostname ?? ANY_HOST;
  const certificates = withoutOutranked(referred, hostname, field, sources.secretHealth);
  const { routeKinds, invalid } = routeKindsOf(spec, protocol, field);
  const { clientCheck, rejection, unresolved } = clientCheckOf(spec, gateway, sources);
  const { claimed, barred } = allowedPartOf(spec, field, gateway);
  return {
    name: spec.name,
    port: spec.port,
    protocol,
    endsTls: endsTls(spec),
    hostname,
    claimed,
    allowedNamespaces: spec.allowedRoutes.namespaces,
    routeKinds,
    certificates,
    clientCheck,
    rejection:
      barred ??
      reservedPort(spec, field, gateway.fleet, sources) ??
      faultOfSettings(spec, field) ??
      rejection,
    unresolved: [
      ...certificates.flatMap((certificate) => certificate.problem ?? []),
      ...unresolved,
      ...invalid,
    ],
  };
}
