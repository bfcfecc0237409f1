// The certificate that a Gateway presents to backends. Gateways that share proxies each keep their own.
import type { Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf, gatewayNamedBy } from "@chancery/model";
import { type CertificateSources, resolveCertificate } from "../listeners/certificates.ts";
import type { SecretUse } from "../listeners/sites.ts";
import type { Problem } from "../problem.ts";
import type { ClusterRecord, Records } from "../records.ts";
import { type Backend, usesTls } from "./backend.ts";

export interface Client {
  /** Undefined if the reference leads to nothing usable. */
  readonly secret: ClusterObjectRef | undefined;
  /** For the Gateway's `ResolvedRefs`. */
  readonly problem: Problem | undefined;
}

interface ClientSources extends CertificateSources {
  readonly records: Records;
}

const FIELD = "spec.tls.backend.clientCertificateRef";

/** Of a Gateway that names a client certificate, and of its ListenerSets. */
export function clientOf({ ref, object }: ClusterRecord, sources: ClientSources): Client | undefined {
  if (object?.kind === "ListenerSet") {
    const named = gatewayNamedBy(object);
    const gateway = named && sources.records.get(clusterKeyOf({ ...named, cluster: ref.cluster }));
    return gateway && clientOf(gateway, sources);
  }
  const reference = object?.kind === "Gateway" && object.spec.tls?.backend?.clientCertificateRef;
  if (!reference) return undefined;
  const { secret, usable, problem } = resolveCertificate(reference, FIELD, ref, sources);
  const isForbidden = problem?.reason === "RefNotPermitted";
  return {
    secret: usable ? secret : undefined,
    problem: problem && (isForbidden ? problem : { ...problem, reason: "InvalidClientCertificateRef" }),
  };
}

/** The backend as one Gateway reaches it. Undefined if that needs a certificate which the Gateway lacks. */
export function asClient(backend: Backend | undefined, client: Client | undefined): Backend | undefined {
  if (!backend || !client || !usesTls(backend)) return backend;
  return client.secret && { ...backend, client: client.secret };
}

export const clientSecretByFleet = ({
  fleet,
  backend,
}: {
  fleet: string;
  backend: Backend;
}): Filing<SecretUse>[] =>
  backend.client ? [[`${fleet}/${clusterKeyOf(backend.client)}`, { fleet, secret: backend.client }]] : [];
