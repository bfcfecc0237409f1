// Keys and values in Redis. A new format gets new keys, so releases can overlap.
import { decode, encode, inFormat } from "@chancery/proto";
import type { Commit, IndexEntry, StoredResource } from "../store.ts";

const FORMAT = 1;
const PREFIX = `chancery:v${FORMAT}`;

export const FLEETS_KEY = `${PREFIX}:fleets`;

/** The keys of one scope share a hash tag, so that a script may touch them all. */
export const scopedKey = (scope: string, part: string): string => `${PREFIX}:{${scope}}:${part}`;

export const fleetKey = (fleet: string, part: string): string => scopedKey(`fleet:${fleet}`, part);

export const clusterKey = (cluster: string, part: string): string => scopedKey(`cluster:${cluster}`, part);

export const formatEntry = ({ version, id }: IndexEntry): string => `${version} ${id}`;

export function parseEntry(text: string): IndexEntry {
  const [version = "", id = ""] = text.split(" ");
  return { version, id };
}

/** ioredis sends only a Buffer as bytes. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const encodeCommit = (commit: Commit): Buffer =>
  asBuffer(encode("chancery.v1.Commit", { ...commit, format: FORMAT }));

export const decodeCommit = (bytes: Buffer): Commit =>
  inFormat(FORMAT, "a commit in Redis", decode("chancery.v1.Commit", bytes));

export const encodeResource = (resource: StoredResource): Buffer =>
  asBuffer(encode("chancery.v1.StoredResource", { ...resource, format: FORMAT }));

export const decodeResource = (bytes: Buffer): StoredResource =>
  inFormat(FORMAT, "a resource in Redis", decode("chancery.v1.StoredResource", bytes));
