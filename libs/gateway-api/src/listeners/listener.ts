import type { ClusterObjectRef, Listener as ListenerSpec, NamespaceScope, RouteKind } from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import { ANY_HOST, type NameSet } from "../hostnames.ts";
import { type Problem, problem, unsupported } from "../problem.ts";
import { allowedPartOf } from "./allowance.ts";
import { type Certificate, type CertificateSources, resolveCertificate } from "./certificates.ts";
import { isProtocol, type Protocol } from "./protocols.ts";
import { routeKindsOf } from "./route-kinds.ts";
import { withoutOutranked } from "./siblings.ts";

export interface Listener {
  readonly name: string;
  readonly port: number;
  /** Undefined for one that is not supported. */
  readonly protocol: Protocol | undefined;
  readonly hostname: string;
  /** Its host name, or in a global fleet those within it that its cluster is allowed. */
  readonly claimed: NameSet;
  readonly allowedNamespaces: NamespaceScope;
  readonly routeKinds: readonly RouteKind[];
  readonly certificates: readonly Certificate[];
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
  sources: CertificateSources,
): Listener {
  const protocol = isProtocol(spec.protocol) ? spec.protocol : undefined;
  const referred = (protocol === "HTTPS" ? (spec.tls?.certificateRefs ?? []) : []).map((reference, index) =>
    resolveCertificate(reference, `${field}.tls.certificateRefs[${index}]`, owner, sources),
  );
  const hostname = spec.hostname ?? ANY_HOST;
  const certificates = withoutOutranked(referred, hostname, field, sources.secretHealth);
  const { routeKinds, invalid } = routeKindsOf(spec, protocol, field);
  const { claimed, barred } = allowedPartOf(spec, field, gateway);
  return {
    name: spec.name,
    port: spec.port,
    protocol,
    hostname,
    claimed,
    allowedNamespaces: spec.allowedRoutes.namespaces,
    routeKinds,
    certificates,
    rejection: barred ?? rejectionOf(spec, field, gateway),
    unresolved: [...certificates.flatMap((certificate) => certificate.problem ?? []), ...invalid],
  };
}

function rejectionOf({ protocol, tls }: ListenerSpec, field: string, gateway: ManagedGateway) {
  if (protocol === "HTTP") {
    return (
      tls && unsupported(`${field}.tls`, "an HTTP listener has no TLS; remove it, or use protocol HTTPS")
    );
  }
  if (protocol !== "HTTPS") {
    return problem("UnsupportedProtocol", `${field}.protocol`, "is not supported; use HTTP or HTTPS");
  }
  if (tls?.mode === "Passthrough") {
    return unsupported(`${field}.tls.mode`, "an HTTPS listener ends TLS itself; use Terminate");
  }
  if (!tls?.certificateRefs.length) {
    return unsupported(
      `${field}.tls.certificateRefs`,
      "an HTTPS listener needs a certificate; name a Secret",
    );
  }
  if (gateway.wantsClientCertificates) {
    return unsupported(
      "the Gateway's spec.tls.frontend",
      "client certificates cannot be checked, so no HTTPS listener is served; remove it to serve without the check",
    );
  }
  return undefined;
}
