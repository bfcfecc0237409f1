import type { Resolved } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import ipaddr from "ipaddr.js";
import { inBothSpellings } from "../address.ts";

type CidrRange = Message<"envoy.config.core.v3.CidrRange">;

/** Of the ranges that hold an address, the narrowest decides. Every address is in one. */
export interface Admission {
  readonly admitted: readonly CidrRange[];
  readonly refused: readonly CidrRange[];
}

/** A range is the leading bits that its addresses share, after a digit for their family. */
function bitsOf(range: string): string {
  const [written = "", length] = range.split("/");
  const address = ipaddr.parse(written);
  const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, "0"));
  return address.kind().slice(-1) + bits.join("").slice(0, Number(length ?? 128));
}

function rangeOf(bits: string): CidrRange {
  const bytes =
    bits
      .slice(1)
      .padEnd(bits.startsWith("4") ? 32 : 128, "0")
      .match(/.{8}/g) ?? [];
  const address = ipaddr.fromByteArray(bytes.map((byte) => Number.parseInt(byte, 2)));
  return { address_prefix: address.toString(), prefix_len: { value: bits.length - 1 } };
}

const covers = (ranges: ReadonlySet<string>, bits: string): boolean =>
  Array.from(bits).some((_, index) => ranges.has(bits.slice(0, index + 1)));

/**
 * For streams and datagrams, which are sorted by their source before anything else is done. Envoy's RBAC filter would
 * wait for a client's first byte, by when a backend that speaks first has been heard.
 */
export function admissionBy(lists: readonly Omit<Resolved["sourceAccess"], "hash">[]): Admission {
  const sets = lists.map(({ allow = ["0.0.0.0/0", "::/0"], deny = [] }) => ({
    allow: new Set(inBothSpellings(allow).map(bitsOf)),
    deny: new Set(inBothSpellings(deny).map(bitsOf)),
  }));
  const named = [...new Set(["4", "6", ...sets.flatMap(({ allow, deny }) => [...allow, ...deny])])].sort();
  const passes = (bits: string) =>
    sets.every(({ allow, deny }) => covers(allow, bits) && !covers(deny, bits));
  return {
    admitted: named.filter(passes).map(rangeOf),
    refused: named.filter((bits) => !passes(bits)).map(rangeOf),
  };
}
