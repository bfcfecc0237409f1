import type { X509Certificate } from "node:crypto";
import { type CertificateFields, fieldsOf } from "./der.ts";

/** What the checks know of the certificate that would be served. */
export interface Leaf extends CertificateFields {
  readonly certificate: X509Certificate;
  readonly isEcdsa: boolean;
  readonly commonName: string | undefined;
  /** Its DNS names, IP addresses and URIs. */
  readonly alternativeNames: readonly string[];
}

// Node escapes separators within a value, so neither pattern can be misled by one.
const COMMON_NAME = /(?:^| \+ )CN=(.*?)(?:$| \+ )/m;
const ALTERNATIVE_NAME = /(?:^|, )(?:DNS|IP Address|URI):([^,]+)/g;

/** A subject or an issuer, as a message names it. */
export const quotedName = (name = ""): string =>
  JSON.stringify((COMMON_NAME.exec(name)?.[1] ?? name.replaceAll("\n", ", ")).slice(0, 100));

export function describeLeaf(certificate: X509Certificate): Leaf {
  const { subject = "", subjectAltName = "" } = certificate;
  return {
    certificate,
    ...fieldsOf(certificate.raw),
    isEcdsa: certificate.publicKey.asymmetricKeyType === "ec",
    commonName: COMMON_NAME.exec(subject)?.[1],
    alternativeNames: [...subjectAltName.matchAll(ALTERNATIVE_NAME)].map(([, name = ""]) => name),
  };
}
