import { X509Certificate } from "node:crypto";
import { childrenOf, fieldsOf } from "./der.ts";

const AUTHORITY_KEY_IDENTIFIER = "551d23";
const KEY_IDENTIFIER = 0x80;

/** How RFC 9773 names a chain's leaf. Undefined if the leaf does not identify its issuer's key. */
export function renewalIdOf(chain: string): string | undefined {
  const { raw, serialNumber } = new X509Certificate(chain);
  const fields = childrenOf(fieldsOf(raw).extension(AUTHORITY_KEY_IDENTIFIER));
  const issuerKey = fields.find(({ tag }) => tag === KEY_IDENTIFIER)?.content;
  // Node drops the zero byte that keeps a DER integer positive.
  const serial = Buffer.from(serialNumber.replace(/^(?=[89A-F])/, "00"), "hex");
  return issuerKey && `${issuerKey.toString("base64url")}.${serial.toString("base64url")}`;
}
