import { createHash, verify, type X509Certificate } from "node:crypto";
import type { SealedSecret } from "@chancery/model";
import { fieldsOf } from "../der.ts";
import type { Leaf } from "../leaf.ts";
import { signed } from "../trust.ts";
import { type Answer, type OcspResponse, readResponse } from "./response.ts";

export type Staple = NonNullable<SealedSecret["certificate"]["staple"]>;

const HASHES = new Map([
  ["2b0e03021a", "sha1"],
  ["608648016503040201", "sha256"],
  ["608648016503040202", "sha384"],
  ["608648016503040203", "sha512"],
]);

const SIGNATURES = new Map([
  ["2a864886f70d01010b", { key: "rsa", hash: "sha256" }],
  ["2a864886f70d01010c", { key: "rsa", hash: "sha384" }],
  ["2a864886f70d01010d", { key: "rsa", hash: "sha512" }],
  ["2a8648ce3d040302", { key: "ec", hash: "sha256" }],
  ["2a8648ce3d040303", { key: "ec", hash: "sha384" }],
  ["2a8648ce3d040304", { key: "ec", hash: "sha512" }],
]);

const OCSP_SIGNING = "1.3.6.1.5.5.7.3.9";
/** It travels in one TLS extension. */
const MAX_BYTES = 32 * 1024;
const REFETCH = "fetch one for this certificate alone";

/**
 * Gives the staple, or what is wrong with it and the cure. Envoy looks at neither status nor signature, and clients
 * that do would fail. Its dates are reported, not judged.
 */
export function checkStaple(
  der: Buffer,
  leaf: Leaf,
  authorities: readonly X509Certificate[],
): Staple | string {
  if (der.length > MAX_BYTES) return `is over ${MAX_BYTES / 1024} KiB; ${REFETCH}`;
  const response = readResponse(der);
  if (!response) return 'is not a DER OCSP response; save one with "openssl ocsp -respout"';
  if (response === "unsuccessful") return "is the responder's error, not its answer; ask it again";
  const [answer, ...others] = response.answers;
  if (!answer || others.length > 0) return `answers for ${response.answers.length} certificates; ${REFETCH}`;

  const issuer = authorities.find((authority) => signed(authority, leaf.certificate));
  if (!issuer) return "cannot be checked without the certificate's issuer; add that to tls.crt or ca.crt";
  if (!isAbout(answer, leaf, issuer)) return "is for another certificate; update it together with tls.crt";
  if (!SIGNATURES.has(response.signatureAlgorithm)) {
    return "has a signature that cannot be checked; have it signed with RSA PKCS#1 or ECDSA, and SHA-2";
  }
  const signer = signerOf(response, issuer);
  if (!signer) return "is signed by neither the certificate's issuer nor its delegate; fetch it again";
  if (answer.status === "revoked") return "says that the certificate is revoked; replace the certificate";
  if (answer.status === "unknown")
    return "says that the CA does not know the certificate; fetch it again later";
  if (answer.nextUpdate === undefined)
    return "has no nextUpdate, which Envoy takes as stale; have the responder set one";

  return {
    der: der.toString("base64"),
    thisUpdate: new Date(Math.max(answer.thisUpdate, Date.parse(signer.validFrom))).toISOString(),
    nextUpdate: new Date(Math.min(answer.nextUpdate, Date.parse(signer.validTo))).toISOString(),
  };
}

function isAbout(answer: Answer, { serial, issuerName }: Leaf, issuer: X509Certificate): boolean {
  const hash = HASHES.get(answer.hashAlgorithm);
  // A bit string's first byte counts its unused bits.
  const issuerKey = fieldsOf(issuer.raw).keyBits?.content.subarray(1);
  if (!hash || !serial || !issuerName || !issuerKey) return false;
  return (
    answer.serial.equals(serial.content) &&
    answer.issuerNameHash.equals(createHash(hash).update(issuerName.raw).digest()) &&
    answer.issuerKeyHash.equals(createHash(hash).update(issuerKey).digest())
  );
}

function signerOf(response: OcspResponse, issuer: X509Certificate): X509Certificate | undefined {
  const algorithm = SIGNATURES.get(response.signatureAlgorithm);
  const delegates = response.certificates.filter(
    (delegate) => delegate.keyUsage?.includes(OCSP_SIGNING) && signed(issuer, delegate),
  );
  return [issuer, ...delegates].find(
    ({ publicKey }) =>
      publicKey.asymmetricKeyType === algorithm?.key &&
      verify(algorithm?.hash, response.signed, publicKey, response.signature),
  );
}
