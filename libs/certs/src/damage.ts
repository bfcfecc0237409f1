// One mistyped character can leave a certificate that OpenSSL loads, and that Envoy rejects or no client accepts.
import type { X509Certificate } from "node:crypto";
import { childrenOf, type Element, elementsOf, fieldsOf } from "./der.ts";

const [BIT_STRING, OCTET_STRING, SEQUENCE, SET] = [0x03, 0x04, 0x30, 0x31];
const [CONSTRUCTED, NOT_UNIVERSAL] = [0x20, 0xc0];
const KEY_IDENTIFIER = 0x80;
const LATEST_VERSION = 2;

const [SUBJECT_KEY_ID, KEY_USAGE, ALTERNATIVE_NAMES] = ["551d0e", "551d0f", "551d11"];
const [BASIC_CONSTRAINTS, AUTHORITY_KEY_ID, EXTENDED_USAGE] = ["551d13", "551d23", "551d25"];

/** The extensions that Envoy reads when it loads a certificate. */
const EXTENSION_TAGS = new Map([
  [SUBJECT_KEY_ID, OCTET_STRING],
  [KEY_USAGE, BIT_STRING],
  [ALTERNATIVE_NAMES, SEQUENCE],
  [BASIC_CONSTRAINTS, SEQUENCE],
  [AUTHORITY_KEY_ID, SEQUENCE],
  [EXTENDED_USAGE, SEQUENCE],
]);

/** OpenSSL reads BER, and decodes extensions only on demand. Envoy insists on DER, at once. */
export function isWellFormed(certificate: X509Certificate): boolean {
  try {
    const { version, extension } = fieldsOf(certificate.raw);
    const isSound = ([id, tag]: [string, number]) => {
      const value = extension(id);
      return !value || (value.tag === tag && isDer(value));
    };
    return (
      version <= LATEST_VERSION &&
      elementsOf(certificate.raw).every(isDer) &&
      [...EXTENSION_TAGS].every(isSound) &&
      (!extension(ALTERNATIVE_NAMES) || typeof certificate.subjectAltName === "string") &&
      (!extension(EXTENDED_USAGE) || certificate.keyUsage !== undefined)
    );
  } catch {
    return false;
  }
}

function isDer(element: Element): boolean {
  const { tag, content } = element;
  const isConstructed = (tag & CONSTRUCTED) !== 0;
  const isCollection = [SEQUENCE, SET].includes(tag | CONSTRUCTED);
  if (!(tag & NOT_UNIVERSAL) && isConstructed !== isCollection) return false;
  if (tag === BIT_STRING) return (content[0] ?? 8) < 8;
  return !isConstructed || childrenOf(element).every(isDer);
}

/** Whether it names the key of one of these issuers, by identifier, and that key did not sign it. */
export function hasBrokenSignature(subject: X509Certificate, issuers: readonly X509Certificate[]): boolean {
  const keyId = childrenOf(fieldsOf(subject.raw).extension(AUTHORITY_KEY_ID)).find(
    ({ tag }) => tag === KEY_IDENTIFIER,
  );
  if (!keyId) return false;
  const named = issuers.filter((issuer) =>
    fieldsOf(issuer.raw).extension(SUBJECT_KEY_ID)?.content.equals(keyId.content),
  );
  return named.length > 0 && !named.some(({ publicKey }) => subject.verify(publicKey));
}
