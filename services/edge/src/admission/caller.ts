import type { X509Certificate } from "node:crypto";
import { EDGE_URI, type ProxyIdentity, parseProxyUri } from "@chancery/xds";

interface Certified {
  /** Lower-case hex. */
  readonly serial: string;
  /** Its CA's subject. */
  readonly issuer: string;
  readonly notBefore: number;
  readonly notAfter: number;
}

/** Who is at the other end of a connection, as far as its certificate proves. */
export type Caller =
  /** The edge serves without TLS, and takes everyone at their word. */
  | { readonly role: "unchecked" }
  | (Certified & ProxyIdentity & { readonly role: "proxy" })
  /** A stranger has a certificate of a trusted CA that makes it neither a proxy nor an edge. */
  | (Certified & { readonly role: "edge" | "stranger" });

export const UNCHECKED: Caller = { role: "unchecked" };

/** The certificate's chain must have been verified. */
export function callerOf(certificate: X509Certificate): Caller {
  const { subjectAltName = "", serialNumber, issuer, validFrom, validTo } = certificate;
  const certified = {
    serial: serialNumber.toLowerCase(),
    issuer,
    notBefore: Date.parse(validFrom),
    notAfter: Date.parse(validTo),
  };
  // Node escapes any comma inside a name, so this cannot cut one in two.
  const names = subjectAltName.split(", ");
  // With any second name, a proxy's certificate might also pass for a server's.
  const [, uri] = (names.length === 1 && /^URI:(.*)$/.exec(subjectAltName)) || [];
  const identity = uri && parseProxyUri(uri);
  if (identity) return { ...certified, ...identity, role: "proxy" };
  return { ...certified, role: names.includes(`URI:${EDGE_URI}`) ? "edge" : "stranger" };
}
