import { createPrivateKey, KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { Confidential } from "@chancery/model";

/** A certificate and its key, both PEM. */
export interface Issued {
  readonly certificate: string;
  readonly key: Confidential;
}

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;
/** So that a peer whose clock is behind accepts a new certificate. */
const BACKDATE_MS = 5 * 60_000;
const MAX_COMMON_NAME = 64;

/** The library is slow to load, and most processes only check certificates. */
async function loadX509() {
  await import("reflect-metadata");
  return import("@peculiar/x509");
}

/** A self-signed authority that may sign leaves, and no other authority. */
export async function createAuthority(options: { name: string; lifetimeDays: number }): Promise<Issued> {
  const x509 = await loadX509();
  const keys = await generateKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [options.name] }],
    keys,
    signingAlgorithm: ALGORITHM,
    ...validFor(options.lifetimeDays),
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return issued(certificate.toString("pem"), keys.privateKey);
}

/** A certificate for servers and clients alike. A name is a DNS name, an IP address or a URI. */
export async function issueLeaf(
  authority: Issued,
  options: { names: readonly string[]; lifetimeDays: number },
): Promise<Issued> {
  const [firstName] = options.names;
  if (!firstName) throw new Error("a certificate needs at least one name");
  const x509 = await loadX509();
  const issuer = new x509.X509Certificate(authority.certificate);
  const keys = await generateKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    subject: [{ CN: [firstName.slice(0, MAX_COMMON_NAME)] }],
    issuer: issuer.subjectName,
    publicKey: keys.publicKey,
    signingKey: await signingKeyOf(authority),
    signingAlgorithm: ALGORITHM,
    ...validFor(options.lifetimeDays),
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([
        x509.ExtendedKeyUsage.serverAuth,
        x509.ExtendedKeyUsage.clientAuth,
      ]),
      new x509.SubjectAlternativeNameExtension(
        options.names.map((value) => ({ type: typeOfName(value), value })),
      ),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return issued(certificate.toString("pem"), keys.privateKey);
}

const generateKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);

function signingKeyOf({ key }: Issued): Promise<webcrypto.CryptoKey> {
  const der = createPrivateKey(Buffer.from(key.reveal())).export({ type: "pkcs8", format: "der" });
  return webcrypto.subtle.importKey("pkcs8", der, ALGORITHM, false, ["sign"]);
}

function typeOfName(name: string): "ip" | "url" | "dns" {
  if (isIP(name)) return "ip";
  return name.includes("://") ? "url" : "dns";
}

function validFor(days: number) {
  const now = Date.now();
  return { notBefore: new Date(now - BACKDATE_MS), notAfter: new Date(now + days * DAY_MS) };
}

const issued = (certificate: string, key: webcrypto.CryptoKey): Issued => ({
  certificate: `${certificate.trimEnd()}\n`,
  key: new Confidential(Buffer.from(KeyObject.from(key).export({ type: "pkcs8", format: "pem" }))),
});
