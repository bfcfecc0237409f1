// node:crypto does not show a certificate's extensions, and a general ASN.1 library takes longer to load and
// to run than the whole check. This reads just enough DER, of certificates that OpenSSL has already parsed.

export const OBJECT_IDENTIFIER = 0x06;
const EXPLICIT_VERSION = 0xa0;
const EXPLICIT_EXTENSIONS = 0xa3;
const LONG_LENGTH = 0x80;
/** Among serial, signature, issuer, validity, subject and key. */
const KEY_FIELD = 5;

export interface Element {
  readonly tag: number;
  readonly content: Buffer;
}

/** The elements that follow one another in these bytes. Throws a RangeError if they are not DER. */
function elementsOf(bytes: Buffer): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; ) {
    const first = bytes.readUInt8(at + 1);
    const lengthBytes = first < LONG_LENGTH ? 0 : first - LONG_LENGTH;
    const start = at + 2 + lengthBytes;
    const end = start + (first < LONG_LENGTH ? first : bytes.readUIntBE(at + 2, lengthBytes));
    if (end > bytes.length) throw new RangeError("a DER element is cut short");
    elements.push({ tag: bytes.readUInt8(at), content: bytes.subarray(start, end) });
    at = end;
  }
  return elements;
}

export const childrenOf = (parent: Element | undefined): Element[] =>
  parent ? elementsOf(parent.content) : [];

export interface CertificateFields {
  /** An extension's value, by the hex of its encoded identifier. */
  extension(id: string): Element | undefined;
  readonly keyParameters: Element | undefined;
}

export function fieldsOf(certificate: Buffer): CertificateFields {
  const [signed] = childrenOf(elementsOf(certificate)[0]);
  const fields = childrenOf(signed).filter(({ tag }) => tag !== EXPLICIT_VERSION);
  const [keyAlgorithm] = childrenOf(fields[KEY_FIELD]);
  const [list] = childrenOf(fields.find(({ tag }) => tag === EXPLICIT_EXTENSIONS));
  const extensions = childrenOf(list).map(childrenOf);
  return {
    extension: (id) =>
      childrenOf(extensions.find(([name]) => name?.content.toString("hex") === id)?.at(-1))[0],
    keyParameters: childrenOf(keyAlgorithm)[1],
  };
}
