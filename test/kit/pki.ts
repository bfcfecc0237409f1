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
}

export interface Leaf {
  /** PEM, the leaf alone. */
  cert: string;
  /** PEM, PKCS #8. */
  key: string;
  /** Upper-case hex, as `handshake` gives it. Envoy's `/certs` has it in lower case. */
  serial: string;
}

export interface CertificateAuthority {
  /** PEM. */
  ca(): Promise<string>;
  /** A certificate for servers and clients alike, with a new key. */
  issue(options: LeafOptions): Promise<Leaf>;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const signingAlgorithm = { name: "ECDSA", hash: "SHA-256" };

/** A CA that lives in memory. It shares no code with the product, so it can check the product. */
export function createAuthority(name: string): CertificateAuthority {
  let created: ReturnType<typeof createRoot> | undefined;
  const root = () => {
    created ??= createRoot(name);
    return created;
  };

  return {
    ca: async () => (await root()).pem,
    async issue({ names, keyType = "p-256", key: reused, notBefore, notAfter = fromNow(90 * DAY) }) {
      const { subject, signingKey } = await root();
      const privateKey = reused
        ? createPrivateKey(reused)
        : KeyObject.from((await generateKeys(keyType)).privateKey);
      const publicKey = createPublicKey(privateKey).export({ type: "spki", format: "der" });
      const serial = randomSerial();
      const certificate = await x509.X509CertificateGenerator.create({
        serialNumber: serial,
        subject: [{ CN: [(names[0] ?? "nameless").slice(0, 64)] }],
        issuer: subject,
        notBefore: notBefore ?? new Date(Math.min(Date.now(), notAfter.getTime()) - HOUR),
        notAfter,
        publicKey,
        signingKey,
        signingAlgorithm,
        extensions:
          names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names.map(generalName))] : [],
      });
      const key = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
      return { cert: `${certificate.toString("pem")}\n`, key, serial };
    },
  };
}

/** The CA that the kit's clients trust. */
export const pki = createAuthority("Chancery test CA");

async function createRoot(name: string) {
  const keys = await generateKeys("p-256");
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    serialNumber: randomSerial(),
    name: [{ CN: [name] }],
    notBefore: fromNow(-3650 * DAY),
    notAfter: fromNow(3650 * DAY),
    keys,
    signingAlgorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  return {
    subject: certificate.subjectName,
    signingKey: keys.privateKey,
    pem: `${certificate.toString("pem")}\n`,
  };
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
