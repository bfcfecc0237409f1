// The little of RFC 1035's format that a query and an update need. The DNS packages on npm can encode neither a deletion
// nor a signature.

export const HEADER_BYTES = 12;
export const TYPE = {
  A: 1,
  CNAME: 5,
  SOA: 6,
  MX: 15,
  TXT: 16,
  AAAA: 28,
  TSIG: 250,
  ANY: 255,
  CAA: 257,
} as const;
export const RCODE = { NOERROR: 0, SERVFAIL: 2, NXDOMAIN: 3, REFUSED: 5, NOTAUTH: 9 } as const;
export const CLASS = { IN: 1, NONE: 254, ANY: 255 } as const;

/** Where the header counts each section's entries. */
export const COUNT_AT = { zone: 4, prerequisite: 6, update: 8, additional: 10 } as const;

const POINTER = 0xc0;
const MAX_LABELS = 127;

export const rcodeOf = (message: Buffer): number => message.readUInt16BE(2) & 0x0f;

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

  /** In lower case, with no final dot. Pointers take the reader elsewhere, so read nothing after it. */
  name(): string {
    const labels: string[] = [];
    for (let steps = 0; steps < 2 * MAX_LABELS; steps++) {
      const length = this.uint(1);
      if (length === 0) return labels.join(".").toLowerCase();
      if (length >= POINTER) this.offset = ((length - POINTER) << 8) + this.uint(1);
      else labels.push(this.bytes(length).toString("latin1"));
    }
    throw new RangeError("a name points at itself");
  }

  skipName(): void {
    for (let length = this.uint(1); length > 0; length = this.uint(1)) {
      if (length >= POINTER) return void this.bytes(1);
      this.bytes(length);
    }
  }
}

interface FoundRecord extends Pick<ResourceRecord, "type" | "ttl" | "data"> {
  /** Where its name is in the message. */
  readonly start: number;
  readonly dataStart: number;
}

/** The records of every section, in order. */
export function recordsOf(message: Buffer): FoundRecord[] {
  const [zones = 0, ...records] = Object.values(COUNT_AT).map((offset) => message.readUInt16BE(offset));
  const reader = new Reader(message, HEADER_BYTES);
  for (let left = zones; left > 0; left--) {
    reader.skipName();
    reader.bytes(4); // Type and class.
  }
  return Array.from({ length: records.reduce((sum, count) => sum + count) }, () => {
    const start = reader.offset;
    reader.skipName();
    const [type, _class, ttl, length] = [reader.uint(2), reader.uint(2), reader.uint(4), reader.uint(2)];
    return { start, type, ttl, dataStart: reader.offset, data: reader.bytes(length) };
  });
}
