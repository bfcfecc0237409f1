// OpenSSL 3.0 takes a millisecond to find a decoder for a key, which is a third of a whole check.
import type { JsonWebKey } from "node:crypto";

const NUMBER = "(.{64})";
const CURVE = "06082a8648ce3d030107";
const SECRET = `0201010420${NUMBER}`;
const POINT = `a14403420004${NUMBER}${NUMBER}`;

/** In hex, the bytes that OpenSSL and Go write. */
const LAYOUTS: Partial<Record<string, RegExp>> = {
  pkcs8: new RegExp(`^308187020100301306072a8648ce3d0201${CURVE}046d306b${SECRET}${POINT}$`),
  sec1: new RegExp(`^3077${SECRET}a00a${CURVE}${POINT}$`),
};

/** The numbers of a P-256 key that is written in just that way. They are not checked. */
export function usualP256In(der: Buffer | undefined, encoding: string): JsonWebKey | undefined {
  const [, ...numbers] = LAYOUTS[encoding]?.exec(der?.toString("hex") ?? "") ?? [];
  const [d, x, y] = numbers.map((hex) => Buffer.from(hex, "hex").toString("base64url"));
  return d && x && y ? { kty: "EC", crv: "P-256", d, x, y } : undefined;
}
