import { type ClientValidation, hashOf, type Listener } from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import type { Problem } from "../problem.ts";
import type { Records } from "../records.ts";
import { authoritiesOf, resolveTrust, type Trust, type TrustSources } from "../trust/trust.ts";

/** How an HTTPS listener treats its clients' certificates. */
export interface ClientCheck {
  readonly mode: ClientValidation["mode"];
  /** Undefined if no CA is usable, and the listener is then not served. */
  readonly trust: Trust | undefined;
  /** Equal for two clusters' copies of a listener only if both admit the same clients. */
  readonly terms: string;
}

export interface ClientCheckSources extends TrustSources {
  readonly records: Records;
}

interface Outcome {
  readonly clientCheck?: ClientCheck;
  readonly rejection?: Problem | undefined;
  readonly unresolved: readonly Problem[];
}

/** The Gateway decides it, for its ListenerSets too. A `perPort` entry with no validation turns it off. */
export function clientCheckOf(
  { protocol, port }: Listener,
  gateway: ManagedGateway,
  sources: ClientCheckSources,
): Outcome {
  const { frontend, ref, isGlobal } = gateway;
  const index = frontend?.perPort?.findIndex((entry) => entry.port === port) ?? -1;
  const { validation } = frontend?.perPort?.[index]?.tls ?? frontend?.default ?? {};
  if (protocol !== "HTTPS" || !validation) return { unresolved: [] };

  const entry = index < 0 ? "default" : `perPort[${index}].tls`;
  const field = `the Gateway's spec.tls.frontend.${entry}.validation.caCertificateRefs`;
  const { trust, problems } = resolveTrust(validation.caCertificateRefs, field, ref, sources);
  // Only a global fleet has copies. Elsewhere the CAs are not read, so that rotating one stops short of listeners.
  const authorities = trust && isGlobal ? authoritiesOf(trust, sources.records).sort() : [];
  const message = `no client can be checked, so none is served: ${problems.map(({ message }) => message).join(". ")}`;
  return {
    clientCheck: {
      mode: validation.mode,
      trust,
      terms: `${validation.mode}/${hashOf(authorities.join(""))}`,
    },
    rejection: trust ? undefined : { reason: "NoValidCACertificate", message },
    unresolved: problems.map((one) =>
      one.reason === "InvalidKind" ? { ...one, reason: "InvalidCACertificateKind" } : one,
    ),
  };
}
