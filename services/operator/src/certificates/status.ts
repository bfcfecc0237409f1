import type { CertificateMode, TLSCertificateStatus } from "@chancery/model";
import { type Judgement, MAX_MESSAGE_LENGTH, mergeConditions, timeOf } from "../status/conditions.ts";
import type { Report } from "../status/reports.ts";
import type { Finding } from "./finding.ts";

export interface Facts {
  /** Undefined if the spec is invalid. */
  readonly mode: CertificateMode | undefined;
  readonly generation: number | undefined;
  readonly finding: Finding;
  /** On the Secret. "unknown" while the builders have not been heard. */
  readonly report: Report | "unknown" | undefined;
  readonly now: number;
}

/** What is unknown now stays as it was stored, so that neither a restart nor an outage erases anything. */
export function statusOf(stored: TLSCertificateStatus, facts: Facts): TLSCertificateStatus {
  const { generation, finding, report, now, mode = stored.mode } = facts;
  const { held, renewAt, failure } = finding;
  const { serial, hash, notAfter } = (held === "unknown" ? stored : held) ?? {};
  const earlier = serial === stored.serial && mode === stored.mode ? stored : {};
  const conditions = Object.entries({
    Ready: readiness(finding, notAfter, now),
    ...(mode !== "External" && { Issuing: issuance(finding) }),
  }).map(([type, { message, ...judgement }]) => ({
    type,
    ...judgement,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    observedGeneration: generation,
  }));
  const kept = stored.conditions?.filter(({ type }) => type !== "Issuing" || mode !== "External");
  const status = {
    mode,
    serial,
    hash,
    notAfter: notAfter && timeOf(notAfter),
    renewalTime: renewAt === undefined ? failure && earlier.renewalTime : timeOf(renewAt),
    trustBundle: finding.trustBundle ?? (failure && earlier.trustBundle),
    proxies: report === "unknown" ? earlier.proxies : report && proxiesWith(serial, report),
    conditions: mergeConditions(kept, conditions, timeOf(now)),
  };
  // As it will be read back: without what is undefined.
  return JSON.parse(JSON.stringify(status));
}

const no = (reason: string, message: string): Judgement => ({ status: "False", reason, message });

/** A renewal that fails leaves a certificate ready for as long as it is valid. */
function readiness(finding: Finding, notAfter: string | undefined, now: number): Judgement {
  const { held, isOutdated, failure, progress } = finding;
  if (notAfter && Date.parse(notAfter) <= now) {
    return no("Expired", `The certificate expired at ${timeOf(notAfter)}`);
  }
  if (held === "unknown" && failure && finding.error) return { ...failure, status: "Unknown" };
  if (!held || held === "unknown" || isOutdated) {
    if (failure) return no(failure.reason, failure.message);
    return no("Pending", progress ?? "The Secret does not hold the certificate yet");
  }
  if (Date.parse(held.notBefore) > now) {
    return no("NotYetValid", `The certificate is valid only from ${timeOf(held.notBefore)}`);
  }
  const message = ["The Secret holds a valid certificate", ...held.warnings].join("; ");
  return { status: "True", reason: "Valid", message };
}

function issuance({ failure, progress }: Finding): Judgement {
  if (failure) return no(failure.reason, failure.message);
  return progress
    ? { status: "True", reason: "InProgress", message: progress }
    : no("UpToDate", "No renewal is due");
}

function proxiesWith(serial: string | undefined, { content, verdicts }: Report) {
  if (verdicts.size === 0) return undefined;
  const total = (field: "accepted" | "connected") =>
    [...verdicts.values()].reduce((sum, verdict) => sum + (verdict?.[field] ?? 0), 0);
  return { accepted: serial && content === serial ? total("accepted") : 0, connected: total("connected") };
}
