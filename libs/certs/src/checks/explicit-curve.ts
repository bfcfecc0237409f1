import { OBJECT_IDENTIFIER } from "../der.ts";
import type { Leaf } from "../leaf.ts";

export function explicitCurve({ isEcdsa, keyParameters }: Leaf): string | undefined {
  if (!isEcdsa || keyParameters?.tag === OBJECT_IDENTIFIER) return undefined;
  return "the certificate spells out its curve's parameters; reissue it for a key with a named curve";
}
