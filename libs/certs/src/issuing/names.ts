import { isIP } from "node:net";
import type { X509 } from "./x509.ts";

export const MAX_COMMON_NAME = 64;

function typeOfName(name: string): "ip" | "url" | "dns" {
  if (isIP(name)) return "ip";
  return name.includes("://") ? "url" : "dns";
}

/** A name is a DNS name, an IP address or a URI. */
export function alternativeNames(x509: X509, names: readonly string[]) {
  if (names.length === 0) throw new Error("a certificate needs at least one name");
  return new x509.SubjectAlternativeNameExtension(names.map((value) => ({ type: typeOfName(value), value })));
}
