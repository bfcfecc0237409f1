import { randomBytes, type X509Certificate } from "node:crypto";
import { Confidential } from "@chancery/model";
import { readCertificates } from "../chain.ts";
import { createAuthority, type Issued } from "../issuing/issue.ts";
import { isStrongEnough } from "../issuing/keys.ts";
import { readPrivateKey } from "../private-key.ts";
import { Unusable } from "../unusable.ts";

/** The CA that signs proxies' and edges' certificates, among all those that they trust. */
export interface HubAuthority {
  readonly signer: Issued;
  /** The signer's subject, which is how a certificate names it. */
  readonly subject: string;
  readonly notAfter: number;
  readonly trusted: readonly X509Certificate[];
  /** `trusted` as PEM. */
  readonly trust: string;
}

export interface NamedBytes {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** So that the bundle fits in every reply and every Secret. */
const MAX_TRUSTED = 16;

/** Each has a subject of its own, so that a certificate's issuer tells two of them apart. */
export const createHubAuthority = (): Promise<Issued> =>
  createAuthority({ name: `Chancery hub ${randomBytes(4).toString("hex")}`, lifetimeDays: 3650 });

/** Throws a line that names the file and the cure. */
export function readHubAuthority(bundle: NamedBytes, keyFile: NamedBytes): HubAuthority {
  const trusted = inFile(bundle, () => readCertificates(bundle.bytes));
  if (trusted.length > MAX_TRUSTED)
    throw new Error(`${bundle.path}: holds over ${MAX_TRUSTED} certificates; keep only the hub's CAs`);
  const { key } = inFile(keyFile, () => readPrivateKey(keyFile.bytes, trusted));
  if (!isStrongEnough(key)) throw new Error(`${keyFile.path}: use ECDSA P-256 or P-384, or RSA 2048 to 4096`);
  const own = trusted.find((certificate) => certificate.ca && certificate.checkPrivateKey(key));
  if (!own) throw new Error(`${keyFile.path}: is not the key of any CA in ${bundle.path}; copy both again`);
  return {
    signer: {
      certificate: own.toString(),
      key: new Confidential(Buffer.from(key.export({ type: "pkcs8", format: "pem" }))),
    },
    subject: own.subject,
    notAfter: Date.parse(own.validTo),
    trusted,
    trust: trusted.join(""),
  };
}

export function isKeyOfAny(bytes: Uint8Array, certificates: readonly X509Certificate[]): boolean {
  try {
    const { key } = readPrivateKey(bytes, certificates);
    return certificates.some((certificate) => certificate.checkPrivateKey(key));
  } catch {
    return false;
  }
}

/** Throws if all that it could sign would be expired already. */
export function currentSigner({ signer, subject, notAfter }: HubAuthority): Issued {
  if (Date.now() < notAfter) return signer;
  const when = new Date(notAfter).toISOString();
  throw new Error(
    `the hub's CA ${subject} expired at ${when}; replace it, starting with \`chancery ca add\``,
  );
}

function inFile<T>({ path }: NamedBytes, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unusable ? new Error(`${path}: ${error.message}`) : error;
  }
}
