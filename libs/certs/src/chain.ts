import { type KeyObject, X509Certificate } from "node:crypto";
import { isWellFormed } from "./damage.ts";
import { quotedName } from "./leaf.ts";
import { blocksIn, readPem } from "./pem.ts";
import { isRoot, signed } from "./trust.ts";
import { type Entry, Unusable } from "./unusable.ts";

const CERTIFICATE_LABEL = /^(X509 |TRUSTED )?CERTIFICATE$/;
/** A whole trust bundle would not fit in the handshake that most clients allow. */
const MAX_CHAIN = 16;

export type Chain = readonly [leaf: X509Certificate, ...issuers: X509Certificate[]];

/** Other blocks are left behind, so a key that was pasted beside the certificates is never published. */
export function readCertificates(bytes: Uint8Array | undefined, entry: Entry = "tls.crt"): X509Certificate[] {
  const blocks = readPem(entry, bytes);
  const certificates = blocks.filter(({ label }) => CERTIFICATE_LABEL.test(label));
  if (certificates.length === 0)
    throw new Unusable(
      entry,
      whyNone(
        entry,
        blocks.map(({ label }) => label),
      ),
    );

  return certificates.map(({ der }, index) => {
    const certificate = parse(der);
    if (certificate) return certificate;
    const which = `certificate ${index + 1} of ${certificates.length}`;
    throw new Unusable(entry, `${which} is damaged or cut short; copy it again`);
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
    const known = issuers.get(key);
    if (known) return known;
    const certificate = new X509Certificate(der);
    if (!isWellFormed(certificate)) return undefined;
    if (issuers.size >= MAX_ISSUERS) issuers.clear();
    if (certificate.ca) issuers.set(key, certificate);
    return certificate;
  } catch {
    return undefined;
  }
}

function whyNone(entry: Entry, labels: readonly string[]): string {
  const holds = (ending: string) => labels.some((label) => label.endsWith(ending));
  if (entry === "tls.crt" && holds("PRIVATE KEY"))
    return "holds a private key and no certificate; are tls.crt and tls.key swapped?";
  if (holds("REQUEST")) return "holds a signing request; use the certificate that the CA issued for it";
  if (holds("PKCS7")) return 'holds a PKCS#7 bundle; unpack it with "openssl pkcs7 -print_certs"';
  return 'holds no "CERTIFICATE" block; add the certificate';
}

/** A CA that shares its leaf's key outlasts it. The order in the file makes no difference. */
const bestFirst = (certificates: readonly X509Certificate[]): X509Certificate[] =>
  certificates.toSorted(
    (a, b) =>
      Number(a.ca) - Number(b.ca) ||
      Date.parse(b.validTo) - Date.parse(a.validTo) ||
      (a.fingerprint256 < b.fingerprint256 ? -1 : 1),
  );

/** The key of the best leaf. Where a renewal was added beside its predecessor, that is the one that lasts longer. */
export function bestKey(keys: readonly KeyObject[], certificates: readonly X509Certificate[]) {
  const owned = (certificate: X509Certificate) => keys.filter((key) => certificate.checkPrivateKey(key));
  return keys.length > 1 ? bestFirst(certificates).flatMap(owned)[0] : keys[0];
}

/** The key's best certificate, then each one's issuer, then any other authorities. Other leaves are left behind. */
export function chainFor(key: KeyObject, certificates: readonly X509Certificate[]): Chain {
  const distinct = bestFirst([...new Map(certificates.map((one) => [one.fingerprint256, one])).values()]);
  if (distinct.length > MAX_CHAIN) {
    const count = `${distinct.length} certificates, over the limit of ${MAX_CHAIN}`;
    throw new Unusable(
      "tls.crt",
      `holds ${count}; keep the leaf and its intermediates, and put roots in ca.crt`,
    );
  }

  const own = distinct.filter((certificate) => certificate.checkPrivateKey(key));
  const [leaf] = own;
  if (!leaf) {
    throw new Unusable("tls.key", "does not match any certificate in tls.crt; update the two together");
  }
  if (leaf.ca && distinct.some((other) => !other.ca && signed(leaf, other))) {
    const whose = `is the key of the CA ${quotedName(leaf.subject)}, which must not leave it`;
    throw new Unusable("tls.key", `${whose}; give the key of the certificate that it issued`);
  }
  if (isRoot(leaf) && leaf.verify(leaf.publicKey)) return [leaf];
  const rest = distinct.filter((other) => other !== leaf && (other.ca || !own.includes(other)));
  return [leaf, ...issuersFirst(leaf, rest)];
}

function issuersFirst(
  subject: X509Certificate,
  rest: readonly X509Certificate[],
): readonly X509Certificate[] {
  const issuer = rest.find((candidate) => subject.checkIssued(candidate));
  if (!issuer) return rest.filter(({ ca }) => ca);
  return [issuer, ...issuersFirst(issuer, rest.toSpliced(rest.indexOf(issuer), 1))];
}
