import protobuf from "protobufjs";

/** An encoded message, cut between its fields and their items. Each piece is a message too, and joined they are the whole. */
export function splitFields(bytes: Uint8Array): { readonly id: number; readonly bytes: Uint8Array }[] {
  const reader = protobuf.Reader.create(bytes);
  const pieces = [];
  while (reader.pos < reader.len) {
    const start = reader.pos;
    const tag = reader.uint32();
    reader.skipType(tag & 7);
    pieces.push({ id: tag >>> 3, bytes: bytes.subarray(start, reader.pos) });
  }
  return pieces;
}
