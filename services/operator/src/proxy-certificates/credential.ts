import type { X509Certificate } from "node:crypto";
import type { CertificateTerms } from "@chancery/bus";
import { BACKDATE_MS, certificatesIn, isKeyOfAny } from "@chancery/certs";
import type { TlsFolder } from "@chancery/lifecycle";
import { parseProxyUri, proxyId } from "@chancery/xds";

/** A certificate for a fleet's proxies, with its key. Never log one. */
export interface Credential {
  readonly files: TlsFolder;
  readonly leaf: X509Certificate;
  /** `<fleet>/<name>`. */
  readonly proxy: string;
  readonly notAfter: number;
  /** A third of its life, after which it is renewed. */
  readonly freshMs: number;
}

/** Undefined unless these are a matching pair, for this fleet and cluster. */
export function credentialIn(
  data: Partial<TlsFolder>,
  wanted: { readonly fleet: string; readonly cluster: string },
): Credential | undefined {
  const { "tls.crt": certificate = "", "tls.key": key = "", "ca.crt": ca = "" } = data;
  const [leaf] = certificatesIn(certificate);
  const identity = parseProxyUri(leaf?.subjectAltName?.replace(/^URI:/, "") ?? "");
  if (!leaf || identity?.fleet !== wanted.fleet || identity.cluster !== wanted.cluster) return undefined;
  if (!isKeyOfAny(Buffer.from(key), [leaf])) return undefined;
  const notAfter = Date.parse(leaf.validTo);
  return {
    files: { "tls.crt": certificate, "tls.key": key, "ca.crt": ca },
    leaf,
    proxy: proxyId(identity),
    notAfter,
    freshMs: (notAfter - Date.parse(leaf.validFrom) - BACKDATE_MS) / 3,
  };
}

export const renewalTimeOf = ({ notAfter, freshMs }: Credential): number => notAfter - 2 * freshMs;

/** Why the hub's terms call for a new certificate, whatever the time. */
export function whyOutdated({ proxy, leaf }: Credential, terms: CertificateTerms): string | undefined {
  if (terms.revoked.includes(proxy)) return "revoked";
  const trusted = certificatesIn(terms.trust);
  const issuer = trusted.find((ca) => leaf.checkIssued(ca) && leaf.verify(ca.publicKey));
  if (!issuer) return "untrusted";
  // Only forwards, or builders that get a new key at different times would replace each other's certificates.
  const isSuccessor = ({ subject, validFrom }: X509Certificate) =>
    subject === terms.signer && Date.parse(validFrom) >= Date.parse(issuer.validFrom);
  return issuer.subject !== terms.signer && trusted.some(isSuccessor) ? "superseded" : undefined;
}
