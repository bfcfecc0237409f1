import "reflect-metadata";
import { createPrivateKey, createPublicKey, KeyObject, randomBytes, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import * as x509 from "@peculiar/x509";

const rsa = (modulusLength: number) => ({
  name: "RSASSA-PKCS1-v1_5",
  hash: "SHA-256",
  modulusLength,
  publicExponent: new Uint8Array([1, 0, 1]),
});

const algorithms = {
  "p-256": { name: "ECDSA", namedCurve: "P-256" },
  "p-384": { name: "ECDSA", namedCurve: "P-384" },
  "p-521": { name: "ECDSA", namedCurve: "P-521" },
  "rsa-1024": rsa(1024),
  "rsa-2048": rsa(2048),
  "rsa-4096": rsa(4096),
  ed25519: { name: "Ed25519" },
};

export interface LeafOptions {
  /** DNS names, IP addresses or URIs. */
  names: string[];
  keyType?: keyof typeof algorithms;
  /** PEM. Certifies this key again, in place of a new one. */
  key?: string;
  notBefore?: Date;
  notAfter?: Date;
  mustStaple?: boolean;
  /** Lets it sign OCSP responses for its CA. */
  signsOcsp?: boolean;
}

export interface Leaf {
  /** PEM, the leaf alone. */
  cert: string;
  /** PEM, PKCS #8. */
  key: string;
  /** Upper-case hex, as `handshake` gives it. Envoy's `/certs` has it in lower case. */
  serial: string;
  /** PEM, the root that it leads to. */
  ca: string;
}

export interface CertificateAuthority {
  /** PEM, its own certificate. */
  ca(): Promise<string>;
  /** What it signs with. */
  key(): Promise<KeyObject>;
  /** A certificate for servers and clients alike, with a new key. */
  issue(options: LeafOptions): Promise<Leaf>;
  /** A CA below this one. */
  intermediate(name: string, notAfter?: Date): CertificateAuthority;
}

interface Signer {
  subject: x509.Name;
  signingKey: webcrypto.CryptoKey;
  pem: string;
  rootPem: string;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const signingAlgorithm = { name: "ECDSA", hash: "SHA-256" };
const MUST_STAPLE = new x509.Extension("1.3.6.1.5.5.7.1.24", false, Buffer.from("3003020105", "hex"));
const SIGNS_OCSP = new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.ocspSigning]);

/** A CA that lives in memory. It shares no code with the product, so it can check the product. */
export const createAuthority = (name: string): CertificateAuthority => authorityOf(() => createSigner(name));

function authorityOf(create: () => Promise<Signer>): CertificateAuthority {
  let created: Promise<Signer> | undefined;
  const signer = () => {
    created ??= create();
    return created;
  };
  return {
    ca: async () => (await signer()).pem,
    key: async () => KeyObject.from((await signer()).signingKey),
    issue: async (options) => issue(await signer(), options),
    intermediate: (name, notAfter) => authorityOf(async () => createSigner(name, await signer(), notAfter)),
  };
}

/** The CA that the kit's clients trust. */
export const pki = createAuthority("Chancery test CA");

async function issue({ subject, signingKey, rootPem }: Signer, options: LeafOptions): Promise<Leaf> {
  const { names, keyType = "p-256", key: reused, notBefore, notAfter = fromNow(90 * DAY) } = options;
  const privateKey = reused
    ? createPrivateKey(reused)
    : KeyObject.from((await generateKeys(keyType)).privateKey);
  const serial = randomSerial();
  const certificate = await x509.X509CertificateGenerator.create({
    serialNumber: serial,
    subject: [{ CN: [(names[0] ?? "nameless").slice(0, 64)] }],
    issuer: subject,
    notBefore: notBefore ?? new Date(Math.min(Date.now(), notAfter.getTime()) - HOUR),
    notAfter,
    publicKey: createPublicKey(privateKey).export({ type: "spki", format: "der" }),
    signingKey,
    signingAlgorithm,
    extensions: [
      ...(names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names.map(generalName))] : []),
      ...(options.mustStaple ? [MUST_STAPLE] : []),
      ...(options.signsOcsp ? [SIGNS_OCSP] : []),
    ],
  });
  const key = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  return { cert: `${certificate.toString("pem")}\n`, key, serial, ca: rootPem };
}

async function createSigner(name: string, parent?: Signer, notAfter = fromNow(3650 * DAY)): Promise<Signer> {
  const keys = await generateKeys("p-256");
  const subject = new x509.Name([{ CN: [name] }]);
  const certificate = await x509.X509CertificateGenerator.create({
    serialNumber: randomSerial(),
    subject,
    issuer: parent?.subject ?? subject,
    notBefore: fromNow(-3650 * DAY),
    notAfter,
    publicKey: keys.publicKey,
    signingKey: parent?.signingKey ?? keys.privateKey,
    signingAlgorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  const pem = `${certificate.toString("pem")}\n`;
  return { subject, signingKey: keys.privateKey, pem, rootPem: parent?.rootPem ?? pem };
}

async function generateKeys(keyType: keyof typeof algorithms) {
  const keys = await webcrypto.subtle.generateKey(algorithms[keyType], true, ["sign", "verify"]);
  return keys as webcrypto.CryptoKeyPair;
}

/** The leading 1 keeps it positive and unpadded, so every program prints the same digits. */
function randomSerial(): string {
  return `1${randomBytes(12).toString("hex").slice(1).toUpperCase()}`;
}

function generalName(value: string): x509.JsonGeneralName {
  if (isIP(value)) return { type: "ip", value };
  return { type: value.includes("://") ? "url" : "dns", value };
}

function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}
