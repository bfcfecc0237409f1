import { createPublicKey, type KeyObject } from "node:crypto";
import type { Confidential } from "@chancery/model";
import { type Issued, type LeafTerms, signLeaf } from "./issue.ts";
import { isStrongEnough, signerOf } from "./keys.ts";
import { alternativeNames } from "./names.ts";
import { loadX509 } from "./x509.ts";

/** A PKCS#10 request, in DER. Its subject is empty, since a common name cannot hold every name. */
export async function createRequest(key: Confidential, names: readonly string[]): Promise<Uint8Array> {
  const x509 = await loadX509();
  const request = await x509.Pkcs10CertificateRequestGenerator.create({
    ...(await signerOf(key)),
    extensions: [alternativeNames(x509, names)],
  });
  return new Uint8Array(request.rawData);
}

/** Takes only the public key from a request, DER or PEM. The signer chooses all else, whatever was asked for. */
export async function signRequest(
  authority: Issued,
  request: Uint8Array | string,
  terms: LeafTerms,
): Promise<string> {
  const publicKey = await provenKeyIn(request).catch(() => undefined);
  if (!publicKey) throw new Error("the request is damaged, or is not signed by its own key; make a new one");
  if (!isStrongEnough(publicKey)) {
    throw new Error("the request's key is not supported; use ECDSA P-256 or P-384, or RSA 2048 to 4096");
  }
  return signLeaf(authority, publicKey, terms);
}

async function provenKeyIn(written: Uint8Array | string): Promise<KeyObject | undefined> {
  const x509 = await loadX509();
  const request = new x509.Pkcs10CertificateRequest(
    typeof written === "string" ? written : new Uint8Array(written),
  );
  if (!(await request.verify())) return undefined;
  return createPublicKey({ key: Buffer.from(request.publicKey.rawData), format: "der", type: "spki" });
}
