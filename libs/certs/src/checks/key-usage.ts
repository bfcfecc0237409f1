import type { Leaf } from "../leaf.ts";

/** 2.5.29.15, a bit string whose first byte counts its unused bits. */
const KEY_USAGE = "551d0f";
const DIGITAL_SIGNATURE = 0x80;

/** Envoy loads an RSA certificate whatever its key usage, so only ECDSA is held to it. */
export function keyUsage(leaf: Leaf): string | undefined {
  const usage = leaf.extension(KEY_USAGE);
  if (!leaf.isEcdsa || !usage) return undefined;
  const [unusedBits = 0, firstByte = 0] = usage.content;
  if ((usage.content.at(-1) ?? 0) % 2 ** unusedBits !== 0)
    return "the certificate's key usage is malformed; reissue it";
  if (firstByte & DIGITAL_SIGNATURE) return undefined;
  return "the certificate's key usage lacks digitalSignature, which ECDSA needs; reissue it with that usage";
}
