import { admit, type TLSCertificate } from "@chancery/model";
import type { Manifest } from "@chancery/source";

type Reading = { certificate: TLSCertificate; fault?: never } | { certificate?: never; fault: string };

/** Checks it as the watcher does. */
export function readCertificate(manifest: Manifest): Reading {
  // Only an API server gives a uid, and it has checked the spelling.
  const admission = admit(manifest, manifest.metadata.uid ? "drop" : "refuse");
  const { object, refusal } = admission.outcome === "read" ? admission.record : {};
  if (object?.kind === "TLSCertificate") return { certificate: object };
  if (refusal) return { fault: `${refusal.field}: ${refusal.message}` };
  return { fault: "metadata: cannot be read; check the name and namespace" };
}
