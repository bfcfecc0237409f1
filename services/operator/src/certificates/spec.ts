import {
  admit,
  managedTermsOf,
  modeOf,
  type Refusal,
  secretNameOf,
  type TLSCertificate,
} from "@chancery/model";
import type { Manifest } from "@chancery/source";

const MIN_DURATION_SECONDS = 3;
const MAX_DURATION_DAYS = 36_500;
/** So that a whole leaf fits in the sixth of a root's life that follows its last signature. */
const LEAVES_PER_ROOT = 6;

type Reading = { certificate: TLSCertificate; fault?: never } | { certificate?: never; fault: string };

export const namesOf = ({ spec }: TLSCertificate): string[] => [
  ...new Set([...spec.dnsNames, ...spec.ipAddresses, ...spec.uris]),
];

/** Checks each field as the watcher does, and then the fields against each other. */
export function readCertificate(manifest: Manifest): Reading {
  // Only an API server gives a uid, and it has checked the spelling.
  const admission = admit(manifest, manifest.metadata.uid ? "drop" : "refuse");
  const { object, refusal } = admission.outcome === "read" ? admission.record : {};
  if (object?.kind !== "TLSCertificate") return { fault: describe(refusal) };
  const contradiction = contradictionIn(object);
  return contradiction ? { fault: describe(contradiction) } : { certificate: object };
}

const describe = (refusal: Refusal | undefined): string =>
  refusal ? `${refusal.field}: ${refusal.message}` : "metadata: cannot be read; check the name and namespace";

function contradictionIn(certificate: TLSCertificate): Refusal | undefined {
  const { acme, managed, podSelector } = certificate.spec;
  const mode = modeOf(certificate);
  const unused = { message: `has no effect in mode ${mode}; remove it, or change spec.mode` };
  if (acme && mode !== "ACME") return { field: "spec.acme", ...unused };
  if (managed && mode !== "Managed") return { field: "spec.managed", ...unused };
  if (!acme && mode === "ACME") return { field: "spec.acme", message: "is required in mode ACME; add it" };
  if (podSelector && Object.keys(podSelector.matchLabels).length === 0) {
    return { field: "spec.podSelector.matchLabels", message: "would select every pod; add a label" };
  }
  if (mode !== "External" && namesOf(certificate).length === 0) {
    const message = "is empty; give a name to issue for, or set spec.mode to External to watch over a Secret";
    return { field: "spec.dnsNames", message };
  }
  return mode === "Managed" ? contradictionInManaged(certificate) : undefined;
}

function contradictionInManaged(certificate: TLSCertificate): Refusal | undefined {
  const { authority, duration, renewBefore, authorityDuration } = managedTermsOf(certificate);
  const at = (field: string, message: string) => ({ field: `spec.managed.${field}`, message });
  if (duration < MIN_DURATION_SECONDS) return at("duration", `must be at least ${MIN_DURATION_SECONDS}s`);
  for (const [field, seconds] of Object.entries({ duration, authorityDuration })) {
    if (seconds > MAX_DURATION_DAYS * 86_400) return at(field, `must be at most ${MAX_DURATION_DAYS}d`);
  }
  if (renewBefore === 0 || renewBefore > duration * 0.9) {
    return at("renewBefore", "must be above zero, and at most nine tenths of the duration");
  }
  if (authority === undefined) {
    const named = certificate.spec.managed?.authority;
    return named ? at("authority", "has no effect beside selfSigned; remove one of the two") : undefined;
  }
  if (authority === secretNameOf(certificate)) {
    return at("authority", "is also the name of the certificate's Secret; choose another");
  }
  if (authorityDuration < duration * LEAVES_PER_ROOT) {
    return at("authorityDuration", `must be at least ${LEAVES_PER_ROOT} times the duration; lengthen it`);
  }
  return undefined;
}
