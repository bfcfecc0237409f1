// Transaction signatures, RFC 8945.
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Confidential } from "@chancery/model";
import { CLASS, COUNT_AT, encodeName, encodeRecord, Reader, recordsOf, sized, TYPE, uint } from "./wire.ts";

const FUDGE_SECONDS = 300;

export interface TsigKey {
  readonly name: string;
  readonly algorithm: `hmac-${string}`;
  readonly secret: Confidential;
}

export interface Signed {
  readonly message: Buffer;
  readonly mac: Buffer;
}

export function sign(message: Buffer, key: TsigKey, now: number): Signed {
  const timers = Buffer.concat([uint(6, Math.floor(now / 1000)), uint(2, FUDGE_SECONDS)]);
  const noError = Buffer.alloc(4);
  const mac = macOf(key, message, timers, noError);
  const id = message.subarray(0, 2);
  const data = Buffer.concat([encodeName(key.algorithm), timers, sized(2, mac), id, noError]);
  const record = encodeRecord({ name: key.name, type: TYPE.TSIG, class: CLASS.ANY, ttl: 0, data });
  return { message: Buffer.concat([withAdditional(message, 1), record]), mac };
}

/** `error` is the server's complaint about the request's signature, or 0. Throws a RangeError on garbage. */
export function verify(
  reply: Buffer,
  request: Signed,
  key: TsigKey,
): { isAuthentic: boolean; error: number } {
  const record = recordsOf(reply).at(-1);
  if (record?.type !== TYPE.TSIG) return { isAuthentic: false, error: 0 };
  const reader = new Reader(record.data);
  reader.skipName();
  const timers = reader.bytes(8);
  const mac = reader.bytes(reader.uint(2));
  reader.bytes(2); // The original id.
  const outcome = record.data.subarray(reader.offset);

  // It covers the request's MAC, so an old reply cannot be played again.
  const covered = Buffer.concat([sized(2, request.mac), withAdditional(reply.subarray(0, record.start), -1)]);
  const expected = macOf(key, covered, timers, outcome);
  return {
    isAuthentic: mac.length === expected.length && timingSafeEqual(mac, expected),
    error: reader.uint(2),
  };
}

function macOf(
  { name, algorithm, secret }: TsigKey,
  message: Buffer,
  timers: Buffer,
  outcome: Buffer,
): Buffer {
  const variables = [
    encodeName(name),
    uint(2, CLASS.ANY),
    uint(4, 0),
    encodeName(algorithm),
    timers,
    outcome,
  ];
  return createHmac(algorithm.slice("hmac-".length), secret.reveal())
    .update(Buffer.concat([message, ...variables]))
    .digest();
}

function withAdditional(message: Buffer, more: number): Buffer {
  const copy = Buffer.from(message);
  copy.writeUInt16BE(copy.readUInt16BE(COUNT_AT.additional) + more, COUNT_AT.additional);
  return copy;
}
