import { type KeyObject, randomBytes } from "node:crypto";
import type { Confidential } from "@chancery/model";
import { generateKey, type KeyType, publicKeyOf, signerOf, spkiOf } from "./keys.ts";
import { alternativeNames, MAX_COMMON_NAME } from "./names.ts";
import { type Lifetime, validityOf } from "./validity.ts";
import { loadX509 } from "./x509.ts";

/** A certificate and its key, both PEM. */
export interface Issued {
  readonly certificate: string;
  readonly key: Confidential;
}

export type Usage = "server" | "client";

export type LeafTerms = Lifetime & {
  /** DNS names, IP addresses and URIs. */
  readonly names: readonly string[];
  /** Both, unless given. */
  readonly usages?: readonly Usage[];
};

interface KeyChoice {
  readonly keyType?: KeyType;
}

/** A self-signed authority that may sign leaves, and no other authority. */
export async function createAuthority(options: Lifetime & KeyChoice & { name: string }): Promise<Issued> {
  const x509 = await loadX509();
  const key = await generateKey(options.keyType);
  const signer = await signerOf(key);
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [options.name.slice(0, MAX_COMMON_NAME)] }],
    serialNumber: randomSerial(),
    ...signer,
    ...validityOf(options),
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      await x509.SubjectKeyIdentifierExtension.create(signer.keys.publicKey),
    ],
  });
  return { certificate: `${certificate.toString("pem").trimEnd()}\n`, key };
}

/** With a new key. It never outlives its authority. */
export async function issueLeaf(authority: Issued, options: LeafTerms & KeyChoice): Promise<Issued> {
  const key = await generateKey(options.keyType);
  return { certificate: await signLeaf(authority, publicKeyOf(key), options), key };
}

/** A leaf that is its own issuer, and can sign nothing else. */
export async function issueSelfSigned(options: LeafTerms & KeyChoice): Promise<Issued> {
  const key = await generateKey(options.keyType);
  return { certificate: await signLeaf({ key }, publicKeyOf(key), options), key };
}

/** A signer with no certificate signs for itself. */
export async function signLeaf(
  signer: { readonly key: Confidential; readonly certificate?: string },
  publicKey: KeyObject,
  terms: LeafTerms,
): Promise<string> {
  const x509 = await loadX509();
  const { names, usages = ["server", "client"] } = terms;
  const { digitalSignature, keyEncipherment } = x509.KeyUsageFlags;
  const keyUsage = digitalSignature | (publicKey.asymmetricKeyType === "rsa" ? keyEncipherment : 0);
  const issuer = signer.certificate === undefined ? undefined : new x509.X509Certificate(signer.certificate);
  const subject = [{ CN: names.slice(0, 1).map((name) => name.slice(0, MAX_COMMON_NAME)) }];
  const { keys, signingAlgorithm } = await signerOf(signer.key);
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer?.subjectName ?? subject,
    serialNumber: randomSerial(),
    publicKey: spkiOf(publicKey),
    signingKey: keys.privateKey,
    signingAlgorithm,
    ...validityOf(terms, issuer?.notAfter.getTime()),
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(keyUsage, true),
      new x509.ExtendedKeyUsageExtension(usages.map((usage) => x509.ExtendedKeyUsage[`${usage}Auth`])),
      alternativeNames(x509, names),
      await x509.SubjectKeyIdentifierExtension.create(spkiOf(publicKey)),
      await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return `${certificate.toString("pem").trimEnd()}\n`;
}

/** Positive and always 16 bytes long, so that every tool prints it alike. */
function randomSerial(): string {
  const bytes = randomBytes(16);
  bytes.writeUInt8((bytes.readUInt8(0) & 0x3f) | 0x40, 0);
  return bytes.toString("hex");
}
