import { X509Certificate } from "node:crypto";
import type { KeyPairCheck } from "@chancery/certs";
import { digestOf, readFiles, type WrittenFile, type WrittenFiles } from "./files.ts";
import type { TlsNeed } from "./fitness.ts";

/** `certificate` has the chain, serial, names and dates. `key` redacts itself. */
export type TlsPair = Omit<Extract<KeyPairCheck, { ok: true }>, "ok">;

export interface TlsMaterial {
  readonly pair: TlsPair | undefined;
  /** PEM. */
  readonly ca: string | undefined;
  /** Of the meaning, so the same certificates saved another way give the same hash. */
  readonly hash: string;
}

/** What `node:tls` takes, for a server or a client. */
export interface SecureOptions {
  readonly cert?: string;
  readonly key?: string;
  readonly ca?: string;
}

export const secureOptionsOf = ({ pair, ca }: TlsMaterial): SecureOptions => ({
  ...(pair && { cert: pair.certificate.chain, key: Buffer.from(pair.key.reveal()).toString() }),
  ...(ca && { ca }),
});

/** Throws a line that names the file and the cure. */
export async function materialOf({ cert, key, ca }: WrittenFiles, needs: TlsNeed): Promise<TlsMaterial> {
  const pair = cert && key ? await pairIn(cert, key, needs) : undefined;
  const lone = pair ? undefined : (cert ?? key);
  if (lone) throw new Error(`${lone.path}: its ${cert ? "key" : "certificate"} is missing or empty; add it`);
  const bundle = ca && bundleIn(ca);
  return { pair, ca: bundle, hash: digestOf([pair?.certificate.chain, bundle]).slice(0, 16) };
}

/** As PEM. For a command too brief to follow the file. */
export async function readCaBundle(path: string): Promise<string> {
  const { ca } = await readFiles({ ca: path });
  return bundleIn(ca ?? { path, bytes: Buffer.alloc(0) });
}

async function pairIn(cert: WrittenFile, key: WrittenFile, needs: TlsNeed): Promise<TlsPair> {
  // Loaded late, since it is large and most commands never need it.
  const { checkKeyPair, matchKeyPair } = await import("@chancery/certs");
  const check = (needs === "workload" ? matchKeyPair : checkKeyPair)({
    certificate: cert.bytes,
    key: key.bytes,
  });
  if (!check.ok) throw new Error(`${(check.entry === "tls.key" ? key : cert).path}: ${check.message}`);
  return { certificate: check.certificate, key: check.key };
}

const CERTIFICATE = /-----BEGIN ((?:X509 |TRUSTED )?CERTIFICATE)-----([^-]*)-----END \1-----/g;
const LEFT_OF_A_BLOCK = /-----(BEGIN|END) [A-Z0-9 ]*CERTIFICATE-|^\s*-{1,5}(B[A-Z0-9 ]*)?$(?![\s\S])/m;

/** OpenSSL would silently trust whatever precedes a cut. */
function bundleIn({ path, bytes }: WrittenFile): string {
  const text = bytes.toString("latin1");
  const damaged = new Error(`${path}: a certificate is damaged or cut short; copy the bundle again`);
  if (LEFT_OF_A_BLOCK.test(text.replace(CERTIFICATE, ""))) throw damaged;
  const certificates = [...text.matchAll(CERTIFICATE)].map(([, , body = ""]) => {
    try {
      return new X509Certificate(Buffer.from(body.replace(/\\[rn]/g, ""), "base64")).toString();
    } catch {
      throw damaged;
    }
  });
  if (certificates.length === 0)
    throw new Error(`${path}: holds no "CERTIFICATE" block; add the CA's certificate, as PEM in UTF-8`);
  return [...new Set(certificates)].sort().join("");
}
