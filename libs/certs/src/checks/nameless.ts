import type { Leaf } from "../leaf.ts";

export function nameless({ commonName, alternativeNames }: Leaf): string | undefined {
  if (commonName === "") return "the certificate's common name is empty; reissue it with one, or with none";
  if (commonName !== undefined || alternativeNames.length > 0) return undefined;
  return "the certificate names no host; reissue it with a subject alternative name";
}
