import { isIPv4, isIPv6 } from "node:net";
import type { X509 } from "./x509.ts";

export const MAX_COMMON_NAME = 64;

function generalNameOf(name: string): { type: "ip" | "url" | "dns"; value: string } {
  // The library encodes another address for one with a dotted end, such as 64:ff9b::192.0.2.1.
  if (isIPv6(name)) return { type: "ip", value: new URL(`http://[${name}]`).hostname.slice(1, -1) };
  if (isIPv4(name)) return { type: "ip", value: name };
  return { type: name.includes("://") ? "url" : "dns", value: name };
}

/** A name is a DNS name, an IP address or a URI. */
export function alternativeNames(x509: X509, names: readonly string[]) {
  if (names.length === 0) throw new Error("a certificate needs at least one name");
  return new x509.SubjectAlternativeNameExtension(names.map(generalNameOf));
}
