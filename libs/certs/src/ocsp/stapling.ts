import { type Chain, certificatesIn } from "../chain.ts";
import { childrenOf } from "../der.ts";
import type { Leaf } from "../leaf.ts";
import { Unusable } from "../unusable.ts";
import { checkStaple, type Staple } from "./check-staple.ts";

/** 1.3.6.1.5.5.7.1.24, from RFC 7633. */
const TLS_FEATURE = "2b06010505070118";
const STATUS_REQUEST = Buffer.of(5);

interface Stapling {
  readonly staple?: Staple;
  readonly mustStaple?: true;
  readonly warning?: string;
}

/** A bad staple is left out, unless the certificate cannot do without one: Envoy would then reject it. */
export function staplingOf(
  leaf: Leaf,
  chain: Chain,
  { staple: written, ca }: { readonly staple?: Uint8Array | undefined; readonly ca?: Uint8Array | undefined },
): Stapling {
  const checked = written?.length
    ? checkStaple(Buffer.from(written), leaf, [...chain, ...certificatesIn(ca)])
    : undefined;
  const mustStaple = childrenOf(leaf.extension(TLS_FEATURE)).some(({ content }) =>
    content.equals(STATUS_REQUEST),
  );

  if (typeof checked === "object") return { staple: checked, ...(mustStaple && { mustStaple }) };
  if (!mustStaple) return checked ? { warning: `tls.ocsp-staple is left out, as it ${checked}` } : {};
  throw new Unusable(
    "tls.ocsp-staple",
    checked
      ? `the certificate is marked must-staple, and its staple ${checked}`
      : "is missing, and the certificate is marked must-staple; add an OCSP response, or reissue it without that mark",
  );
}
