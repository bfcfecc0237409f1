import { childrenOf } from "../der.ts";
import type { Leaf } from "../leaf.ts";

/** 1.3.6.1.5.5.7.1.24, from RFC 7633. */
const TLS_FEATURE = "2b06010505070118";
const STATUS_REQUEST = Buffer.of(5);

export function mustStaple(leaf: Leaf): string | undefined {
  const features = childrenOf(leaf.extension(TLS_FEATURE));
  if (!features.some(({ content }) => content.equals(STATUS_REQUEST))) return undefined;
  return "the certificate is marked must-staple, and no OCSP response is stapled; reissue it without that mark";
}
