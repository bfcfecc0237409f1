// node:crypto does not show a certificate's extensions, and a general ASN.1 library takes longer to load and
// to run than the whole check. This reads just enough DER, of certificates and OCSP responses.

export const OBJECT_IDENTIFIER = 0x06;
const EXPLICIT_VERSION = 0xa0;
const EXPLICIT_EXTENSIONS = 0xa3;
const LONG_LENGTH = 0x80;
/** Among serial, signature, issuer, validity, subject and key. */
const FIELD = { serial: 0, issuer: 2, key: 5 };

export interface Element {
  readonly tag: number;
  readonly content: Buffer;
  /** With its tag and length. */
  readonly raw: Buffer;
}

/** The elements that follow one another in these bytes. Throws a RangeError if they are not DER. */
export function elementsOf(bytes: Buffer): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; ) {
    const first = bytes.readUInt8(at + 1);
    const lengthBytes = first < LONG_LENGTH ? 0 : first - LONG_LENGTH;
    const start = at + 2 + lengthBytes;
    const length = first < LONG_LENGTH ? first : bytes.readUIntBE(at + 2, lengthBytes);
    const end = start + length;
    if (lengthBytes > 0 && (length < LONG_LENGTH || bytes[at + 2] === 0))
      throw new RangeError("a DER length is padded");
    if (end > bytes.length) throw new RangeError("a DER element is cut short");
    elements.push({
      tag: bytes.readUInt8(at),
      content: bytes.subarray(start, end),
      raw: bytes.subarray(at, end),
    });
    at = end;
  }
  return elements;
}

export const childrenOf = (parent: Element | undefined): Element[] =>
  parent ? elementsOf(parent.content) : [];

export interface CertificateFields {
  /** An extension's value, by the hex of its encoded identifier. */
  extension(id: string): Element | undefined;
  /** 2 stands for version 3. */
  readonly version: number;
  readonly serial: Element | undefined;
  readonly issuerName: Element | undefined;
  readonly keyInfo: Element | undefined;
  readonly keyParameters: Element | undefined;
  readonly keyBits: Element | undefined;
}

export function fieldsOf(certificate: Buffer): CertificateFields {
  const [signed] = childrenOf(elementsOf(certificate)[0]);
  const fields = childrenOf(signed).filter(({ tag }) => tag !== EXPLICIT_VERSION);
  const [keyAlgorithm, keyBits] = childrenOf(fields[FIELD.key]);
  const [list] = childrenOf(fields.find(({ tag }) => tag === EXPLICIT_EXTENSIONS));
  const extensions = childrenOf(list).map(childrenOf);
  return {
    extension: (id) =>
      childrenOf(extensions.find(([name]) => name?.content.toString("hex") === id)?.at(-1))[0],
    version: childrenOf(childrenOf(signed).find(({ tag }) => tag === EXPLICIT_VERSION))[0]?.content[0] ?? 0,
    serial: fields[FIELD.serial],
    issuerName: fields[FIELD.issuer],
    keyInfo: fields[FIELD.key],
    keyParameters: childrenOf(keyAlgorithm)[1],
    keyBits,
  };
}
