import {
  type BackendTLSPolicy,
  type ClusterObjectRef,
  MULTICLUSTER_GROUP,
  resolveReference,
} from "@chancery/model";
import { type Problem, problem, type Report, summarise } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";
import { type Seniority, seniorityOf } from "../seniority.ts";
import {
  PUBLIC_TRUST,
  type ResolvedTrust,
  resolveTrust,
  type Trust,
  type TrustSources,
} from "../trust/trust.ts";
import { resolveOptions, type TlsOptions } from "./tls-options.ts";

/** How a proxy opens TLS to a backend, and whom it takes for that backend. */
export interface BackendTls extends TlsOptions {
  readonly sni: string;
  /** Its certificate needs one of these. */
  readonly names: readonly { readonly type: "DNS" | "URI"; readonly value: string }[];
  readonly trust: Trust;
}

/** A ServiceImport stands for the Service of its name, and also insists on TLS to the other clusters' Services. */
export interface Target {
  readonly field: string;
  readonly service: ClusterObjectRef;
  readonly isImport: boolean;
  /** Undefined means every port. */
  readonly portName: string | undefined;
}

export interface TlsPolicy {
  readonly seniority: Seniority;
  readonly targets: readonly Target[];
  /** Undefined if it is rejected. Its targets then get no traffic. */
  readonly tls: BackendTls | undefined;
  readonly rejection: Problem | undefined;
  readonly unresolved: readonly Problem[];
}

type Spec = BackendTLSPolicy["spec"];

const invalid = (field: string, text: string) => problem("Invalid", field, text);

export function resolveTlsPolicy(
  { ref, object }: ClusterRecord,
  sources: TrustSources,
): TlsPolicy | undefined {
  if (object?.kind !== "BackendTLSPolicy") return undefined;
  const { validation } = object.spec;
  const faults: Problem[] = [];
  const report = (fault: Problem) => faults.push(fault);
  const targets = targetsOf(object.spec, ref, report);
  const options = resolveOptions(object.spec.options, report);
  const { trust, problems } = trustOf(validation, ref, sources, report);
  const tls = trust && { ...options, sni: validation.hostname, names: namesOf(validation), trust };
  return {
    seniority: seniorityOf(object.metadata),
    targets,
    tls: faults.length > 0 ? undefined : tls,
    rejection: summarise(faults),
    unresolved: problems,
  };
}

/** The core group has no other kind of backend. */
const meansService = ({ group, kind }: Spec["targetRefs"][number]): boolean =>
  /^(|core|v1)$/i.test(group) || (/^services?$/i.test(kind) && !group.includes("."));

/** Another kind of target is another controller's. A near miss is taken as meant, or it would get plain text. */
function targetsOf({ targetRefs }: Spec, policy: ClusterObjectRef, report: Report): Target[] {
  return targetRefs.flatMap((written, index) => {
    const { kind, name, sectionName } = written;
    const field = `spec.targetRefs[${index}]`;
    const isImport = /^serviceimports?$/i.test(kind);
    if (!isImport && !meansService(written)) return [];
    if (!resolveReference(written, isImport ? "ServiceImport" : "Service", policy.namespace)) {
      report(invalid(field, `write kind Service and group "", or ServiceImport and ${MULTICLUSTER_GROUP}`));
    }
    return { field, service: { ...policy, kind: "Service", name }, isImport, portName: sectionName };
  });
}

function trustOf(
  { caCertificateRefs, wellKnownCACertificates: wellKnown }: Spec["validation"],
  policy: ClusterObjectRef,
  sources: TrustSources,
  report: Report,
): ResolvedTrust {
  const field = "spec.validation";
  if (caCertificateRefs.length > 0 === Boolean(wellKnown)) {
    report(invalid(field, "set either caCertificateRefs or wellKnownCACertificates"));
    return { trust: undefined, problems: [] };
  }
  if (wellKnown) {
    if (wellKnown !== "System")
      report(invalid(`${field}.wellKnownCACertificates`, "is not known; write System"));
    return { trust: PUBLIC_TRUST, problems: [] };
  }
  const resolved = resolveTrust(caCertificateRefs, `${field}.caCertificateRefs`, policy, sources);
  const why = resolved.trust ? undefined : summarise(resolved.problems);
  if (why) report({ ...why, reason: "NoValidCACertificate" });
  return resolved;
}

/** Beside `subjectAltNames`, the host name only picks the certificate, and vouches for nothing. */
function namesOf({ hostname, subjectAltNames }: Spec["validation"]): BackendTls["names"] {
  if (subjectAltNames.length === 0) return [{ type: "DNS", value: hostname }];
  return subjectAltNames.map((name) =>
    name.type === "URI" ? { type: "URI", value: name.uri } : { type: "DNS", value: name.hostname },
  );
}
