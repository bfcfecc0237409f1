// The little of RFC 1035's format that an update needs. The DNS packages on npm can encode neither a deletion
// nor a signature.

export const HEADER_BYTES = 12;
export const TYPE = { SOA: 6, TXT: 16, TSIG: 250 } as const;
export const CLASS = { IN: 1, NONE: 254, ANY: 255 } as const;

/** Where the header counts each section's entries. */
export const COUNT_AT = { zone: 4, prerequisite: 6, update: 8, additional: 10 } as const;

const POINTER = 0xc0;

/** Big-endian. */
export function uint(bytes: number, value: number): Buffer {
  const encoded = Buffer.alloc(bytes);
  encoded.writeUIntBE(value, 0, bytes);
  return encoded;
}

/** Preceded by their length, in that many bytes. */
export const sized = (lengthBytes: number, content: Uint8Array): Buffer =>
  Buffer.concat([uint(lengthBytes, content.length), content]);

/** In canonical form: lower case, and not compressed. */
export function encodeName(name: string): Buffer {
  const labels = name.toLowerCase().split(".").filter(Boolean);
  return Buffer.concat([...labels, ""].map((label) => sized(1, Buffer.from(label))));
}

export interface ResourceRecord {
  readonly name: string;
  readonly type: number;
  readonly class: number;
  readonly ttl: number;
  readonly data: Buffer;
}

export function encodeRecord(record: ResourceRecord): Buffer {
  const { name, type, ttl, data } = record;
  return Buffer.concat([
    encodeName(name),
    uint(2, type),
    uint(2, record.class),
    uint(4, ttl),
    sized(2, data),
  ]);
}

/** Reads a message from front to back. Throws a RangeError past its end. */
export class Reader {
  readonly #message: Buffer;
  offset: number;

  constructor(message: Buffer, offset = 0) {
    this.#message = message;
    this.offset = offset;
  }

  bytes(count: number): Buffer {
    if (this.offset + count > this.#message.length) throw new RangeError("the message is cut short");
    this.offset += count;
    return this.#message.subarray(this.offset - count, this.offset);
  }

  uint(bytes: number): number {
    return this.bytes(bytes).readUIntBE(0, bytes);
  }

  skipName(): void {
    for (let length = this.uint(1); length > 0; length = this.uint(1)) {
      if (length >= POINTER) return void this.bytes(1);
      this.bytes(length);
    }
  }
}

/** The message's final record, and where it starts. */
export function lastRecordOf(message: Buffer): { start: number; type: number; data: Buffer } | undefined {
  const [zones = 0, ...records] = Object.values(COUNT_AT).map((offset) => message.readUInt16BE(offset));
  const reader = new Reader(message, HEADER_BYTES);
  for (let left = zones; left > 0; left--) {
    reader.skipName();
    reader.bytes(4); // Type and class.
  }
  let last: ReturnType<typeof lastRecordOf>;
  for (let left = records.reduce((sum, count) => sum + count); left > 0; left--) {
    const start = reader.offset;
    reader.skipName();
    const type = reader.uint(2);
    reader.bytes(6); // Class and TTL.
    last = { start, type, data: reader.bytes(reader.uint(2)) };
  }
  return last;
}
