import { isIP, SocketAddress } from "node:net";
import type { AddressRecord } from "@chancery/model";
import { encodeName, uint } from "./wire.ts";

export const ADDRESS_TYPES = ["A", "AAAA", "CNAME"] as const;

/** The type of record that can lead to an IP address or a name. */
export function typeFor(value: string): AddressRecord["type"] {
  const family = isIP(value);
  if (family === 0) return "CNAME";
  return family === 4 ? "A" : "AAAA";
}

/** One spelling for each address or name, so that they can be compared as text. */
export const canonical = (value: string): string =>
  typeFor(value) === "AAAA"
    ? new SocketAddress({ address: value, family: "ipv6" }).address
    : value.toLowerCase().replace(/\.$/, "");

export function encodeValue({ type, value }: AddressRecord): Buffer {
  if (type === "CNAME") return encodeName(value);
  if (type === "A") return Buffer.from(value.split(".").map(Number));
  // A URL writes every group in hex, even those of an embedded IPv4 address.
  const halves = new URL(`dns://[${value}]`).hostname.slice(1, -1).split("::");
  const [head = [], tail = []] = halves.map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return Buffer.concat(groups.map((group) => uint(2, Number.parseInt(group, 16))));
}

export const decodeAddress = (data: Buffer): string =>
  data.length === 4 ? data.join(".") : canonical(data.toString("hex").replace(/(.{4})(?!$)/g, "$1:"));

const isSameRecord = (a: AddressRecord, b: AddressRecord): boolean =>
  a.type === b.type && a.value === b.value;

/** Those of `records` that `others` lacks. */
export const lackedBy = <Record extends AddressRecord>(
  others: readonly AddressRecord[],
  records: readonly Record[],
): Record[] => records.filter((record) => !others.some((other) => isSameRecord(record, other)));
