import type { ClusterObjectRef } from "@chancery/model";
import type { BackendSources } from "../../backends/reference.ts";
import type { CertificateSources } from "../../listeners/certificates.ts";
import type { Report } from "../../problem.ts";

export type PolicySources = Omit<BackendSources, "reaches"> & CertificateSources;

/** What a feature is resolved with. */
export interface FeatureContext {
  readonly policy: ClusterObjectRef;
  /** Such as `spec.rateLimit`. */
  readonly field: string;
  readonly sources: PolicySources;
  /** The policy cannot be honoured, so its targets are closed. */
  readonly report: Report;
  /** Something that it refers to is missing, and traffic is as safe without. */
  readonly warn: Report;
}
