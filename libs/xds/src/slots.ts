// A route table is stored with a blank slot wherever Envoy wants a credential. An edge fills it in place, so no
// length changes, and nothing is decoded.
import { CREDENTIAL_BLOCK, hashOf } from "@chancery/model";
import type { Message } from "@chancery/proto";

/** A sealed entry of a Secret, which belongs in the slots of a route table that bear its `id`. */
export interface Slot {
  readonly id: string;
  /** The Secret's `secretName`. */
  readonly secret: string;
  readonly entry: string;
  readonly size: number;
  readonly keyId: string;
  readonly jwe: string;
}

/** No UTF-8 holds this byte, and no varint so many, so nothing that a user writes can pose as a slot. */
const MARK = Buffer.alloc(16, 0xff);
const ID_LENGTH = hashOf("").length;

/** What is left of a slot is filled with this, which means nothing in an htpasswd file or in JSON. */
const PADDING = "\n";

/** Envoy accepts each, and admits nobody by it. The key is no point of its curve, so it verifies no signature. */
const NOBODY: Readonly<Record<string, string>> = {
  auth: "",
  jwks: JSON.stringify({ keys: [{ kty: "OKP", crv: "Ed25519", x: "Ag".padEnd(43, "A") }] }),
};

/**
 * Of the two fields Envoy keeps the later, which admits nobody. So a slot is safe when an edge cannot fill it, and
 * when the edge is too old to know of slots.
 */
export const blankSlot = ({ id, entry, size }: Slot): Message<"envoy.config.core.v3.DataSource"> => ({
  inline_bytes: Buffer.concat([MARK, Buffer.from(id)]),
  inline_string: (NOBODY[entry] ?? "").padEnd(size, PADDING),
});

export const isBlankSlot = (text: string): boolean =>
  text.length >= CREDENTIAL_BLOCK && Object.values(NOBODY).includes(text.trimEnd());

export const holdsSlot = (bytes: Buffer): boolean => bytes.includes(MARK);

/** A copy of `body`. `contents` go by the slots' ids, and each must fit its slot. */
export function withSlotsFilled(body: Uint8Array, contents: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const filled = Buffer.from(body);
  for (let at = filled.indexOf(MARK); at >= 0; at = filled.indexOf(MARK, at + 1)) {
    const end = at + MARK.length + ID_LENGTH;
    const content = contents.get(filled.toString("latin1", end - ID_LENGTH, end));
    if (content) bytesOfField(filled.subarray(end)).fill(PADDING).set(content);
  }
  return filled;
}

/** A view of the value of the field that `bytes` start with, which follows a tag of one byte and its length. */
function bytesOfField(bytes: Buffer): Buffer {
  const start = bytes.findIndex((byte, index) => index > 0 && byte < 0x80) + 1;
  const length = bytes.subarray(1, start).reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0);
  return bytes.subarray(start, start + length);
}
