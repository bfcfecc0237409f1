import { rootCertificates } from "node:tls";
import { readCertificates } from "./chain.ts";
import { readPem } from "./pem.ts";
import { Unusable } from "./unusable.ts";

export type BundleCheck =
  | { readonly ok: true; readonly certificates: string[]; readonly warnings: string[] }
  | { readonly ok: false; readonly message: string };

const HOLDS_A_KEY =
  "ca.crt holds a private key, which stays in its cluster but is open to all who can read the ConfigMap; remove it, and replace the CA";
const HOLDS_A_CRL =
  "ca.crt holds a revocation list, which is not enforced; remove it, and rotate the CA to revoke";

/** Mozilla's roots, as this Node has them. */
export const publicRoots = (): string[] => rootCertificates.map((pem) => `${pem}\n`);

/**
 * Gives a CA bundle's certificates re-encoded, so that Envoy never parses a user's bytes and nothing else in the
 * file is published. One damaged certificate refuses all: to leave it out would lock out whoever it vouched for.
 */
export function checkBundle(bytes: Uint8Array): BundleCheck {
  try {
    const certificates = [...new Set(readCertificates(bytes, "ca.crt").map(String))].sort();
    const holds = (ending: string) => readPem("ca.crt", bytes).some(({ label }) => label.endsWith(ending));
    const warnings = [...(holds("PRIVATE KEY") ? [HOLDS_A_KEY] : []), ...(holds("CRL") ? [HOLDS_A_CRL] : [])];
    return { ok: true, certificates, warnings };
  } catch (error) {
    if (error instanceof Unusable) return { ok: false, message: error.message };
    throw error;
  }
}
