import type { X509Certificate } from "node:crypto";
import { type Chain, certificatesIn } from "./chain.ts";
import { quotedName } from "./leaf.ts";
import { anchorOf, isRoot, pathOf } from "./trust.ts";

export interface Completeness {
  /** At a public root, or at a root in ca.crt. Such a chain lacks nothing, whatever an earlier one held. */
  readonly reachesRoot: boolean;
  readonly warning?: string;
}

/** Only ever a warning: a leaf that a private root signed looks the same as one that lacks its intermediate. */
export function completenessOf(chain: Chain, caEntry: Uint8Array | undefined): Completeness {
  const authorities = certificatesIn(caEntry);
  const path = pathOf(chain);
  const anchor = anchorOf(path, authorities);
  if (!anchor) return { reachesRoot: false, warning: whyUntrusted(path.at(-1) ?? chain[0]) };
  if (isRoot(anchor)) return { reachesRoot: true };

  const isSent = path.some(({ raw }) => raw.equals(anchor.raw));
  const aboveIt = isSent ? undefined : anchorOf([anchor], authorities.filter(isRoot));
  if (!aboveIt) return { reachesRoot: false };
  const warning = `the intermediate ${quotedName(anchor.subject)} is only in ca.crt, which proxies do not send; append it to tls.crt`;
  return { reachesRoot: false, warning };
}

function whyUntrusted(top: X509Certificate): string {
  const fact = "the chain reaches neither a public root nor ca.crt";
  const issuer = quotedName(top.issuer);
  return isRoot(top)
    ? `${fact}: it ends at the self-signed ${issuer}; if clients trust that certificate, put it in ca.crt`
    : `${fact}, so an intermediate may be missing; append the certificate of ${issuer} to tls.crt, or put it in ca.crt if it is a private root`;
}
