import { type KeyObject, X509Certificate } from "node:crypto";
import { blocksIn, readPem } from "./pem.ts";
import { Unusable } from "./unusable.ts";

const CERTIFICATE_LABEL = /^(X509 |TRUSTED )?CERTIFICATE$/;

export type Chain = readonly [leaf: X509Certificate, ...issuers: X509Certificate[]];

/** Other blocks are left behind, so a key that was pasted beside the certificates is never published. */
export function readCertificates(bytes: Uint8Array | undefined): X509Certificate[] {
  const blocks = readPem("tls.crt", bytes);
  const certificates = blocks.filter(({ label }) => CERTIFICATE_LABEL.test(label));
  if (certificates.length === 0) throw new Unusable("tls.crt", whyNone(blocks.map(({ label }) => label)));

  return certificates.map(({ der }, index) => {
    const certificate = parse(der);
    if (certificate) return certificate;
    const which = `certificate ${index + 1} of ${certificates.length}`;
    throw new Unusable("tls.crt", `${which} is damaged or cut short; copy it again`);
  });
}

/** The certificates that can be read in a bundle, such as ca.crt. Anything else in it is passed over. */
export function certificatesIn(bundle: Uint8Array | string | undefined): X509Certificate[] {
  return blocksIn(Buffer.from(bundle ?? "").toString("latin1")).flatMap(({ label, der }) => {
    return (CERTIFICATE_LABEL.test(label) && parse(der)) || [];
  });
}

/** Parsing is most of a check's cost, and thousands of Secrets repeat the same few issuers. */
const issuers = new Map<string, X509Certificate>();
const MAX_ISSUERS = 512;

function parse(der: Buffer = Buffer.of()): X509Certificate | undefined {
  const key = der.toString("latin1");
  try {
    const certificate = issuers.get(key) ?? new X509Certificate(der);
    if (issuers.size >= MAX_ISSUERS) issuers.clear();
    if (certificate.ca) issuers.set(key, certificate);
    return certificate;
  } catch {
    return undefined;
  }
}

function whyNone(labels: readonly string[]): string {
  const holds = (ending: string) => labels.some((label) => label.endsWith(ending));
  if (holds("PRIVATE KEY")) return "holds a private key and no certificate; are tls.crt and tls.key swapped?";
  if (holds("REQUEST")) return "holds a signing request; use the certificate that the CA issued for it";
  if (holds("PKCS7")) return 'holds a PKCS#7 bundle; unpack it with "openssl pkcs7 -print_certs"';
  return 'holds no "CERTIFICATE" block; add the certificate';
}

/** The key's certificate, then each one's issuer, then the rest. The order in the file makes no difference. */
export function chainFor(key: KeyObject, certificates: readonly X509Certificate[]): Chain {
  const leaf = certificates.find((certificate) => certificate.checkPrivateKey(key));
  if (!leaf) {
    throw new Unusable("tls.key", "does not match any certificate in tls.crt; update the two together");
  }

  const distinct = new Map(certificates.map((certificate) => [certificate.fingerprint256, certificate]));
  distinct.delete(leaf.fingerprint256);
  const rest = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, certificate]) => certificate);
  return [leaf, ...issuersFirst(leaf, rest)];
}

function issuersFirst(
  subject: X509Certificate,
  rest: readonly X509Certificate[],
): readonly X509Certificate[] {
  const issuer = rest.find((candidate) => subject.checkIssued(candidate));
  return issuer ? [issuer, ...issuersFirst(issuer, rest.toSpliced(rest.indexOf(issuer), 1))] : rest;
}
