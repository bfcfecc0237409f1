// What is served as it was written, and will still hurt.
import { adviceIn, isAboutCertificates } from "../views/advice.ts";
import { CURES } from "../views/cures.ts";
import type { Facts } from "../views/facts.ts";
import { describeObject } from "../views/names.ts";
import type { CheckDefinition } from "./check.ts";

/** With no reason, whatever the other checks do not know, as from a newer builder. */
export const adviceOf =
  (reason?: string) =>
  (facts: Facts): string[] =>
    adviceIn(facts)
      .filter((advice) => (reason ? advice.reason === reason : !isAboutCertificates(advice)))
      .map(({ object, message }) => `${describeObject(object)}: ${message}`);

export const ADVICE: readonly CheckDefinition[] = [
  {
    id: "certificates-sound",
    group: "objects",
    fact: "no certificate is served with a warning",
    severity: "warn",
    cure: CURES.certificateWarning,
    faults: adviceOf("CertificateWarning"),
  },
  {
    id: "hosts-covered",
    group: "objects",
    fact: "each listener's certificate has its host name",
    severity: "warn",
    cure: CURES.uncoveredHost,
    faults: adviceOf("HostNotCovered"),
  },
  {
    id: "certificates-reachable",
    group: "objects",
    fact: "some client can get each of a listener's certificates",
    severity: "warn",
    cure: CURES.shadowedCertificate,
    faults: adviceOf("CertificateShadowed"),
  },
  {
    id: "renewals-early",
    group: "objects",
    fact: "no Certificate of cert-manager's is renewed late",
    severity: "warn",
    cure: CURES.lateRenewal,
    faults: adviceOf("LateRenewal"),
  },
  {
    id: "listeners-issued",
    group: "objects",
    fact: "cert-manager ignores no listener that asks it for a certificate",
    severity: "warn",
    cure: CURES.ignoredListener,
    faults: adviceOf("IgnoredByCertManager"),
  },
];
