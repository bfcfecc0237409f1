import { X509Certificate } from "node:crypto";
import { rootCertificates } from "node:tls";

const PUBLIC_ROOTS = new Map<string, X509Certificate[]>();

function publicRootsNamed(subject: string): readonly X509Certificate[] {
  if (PUBLIC_ROOTS.size === 0) {
    for (const root of rootCertificates.map((pem) => new X509Certificate(pem))) {
      PUBLIC_ROOTS.set(root.subject, [...(PUBLIC_ROOTS.get(root.subject) ?? []), root]);
    }
  }
  return PUBLIC_ROOTS.get(subject) ?? [];
}

/** Names alone would mislead: a CA that is made again often keeps its name. */
export const signed = (issuer: X509Certificate, subject: X509Certificate): boolean =>
  subject.checkIssued(issuer) && subject.verify(issuer.publicKey);

export const isRoot = ({ subject, issuer }: X509Certificate): boolean => subject === issuer;

/** The first certificate, and those of the others that a client can get to from it, nearest first. */
export function pathOf(chain: readonly X509Certificate[]): X509Certificate[] {
  const path = chain.slice(0, 1);
  for (const subject of path) {
    path.push(...chain.filter((issuer) => !path.includes(issuer) && signed(issuer, subject)));
  }
  return path;
}

/** The public root or authority at which a client's search from this path would end. Roots come first. */
export function anchorOf(
  path: readonly X509Certificate[],
  authorities: readonly X509Certificate[],
): X509Certificate | undefined {
  const anchors = path.flatMap((subject) =>
    [...authorities, ...publicRootsNamed(subject.issuer)].filter(
      (anchor) => anchor.raw.equals(subject.raw) || signed(anchor, subject),
    ),
  );
  return anchors.find(isRoot) ?? anchors[0];
}

/**
 * Whether a client that trusts the public roots and these authorities needs no certificate beyond this chain,
 * whose first is the leaf. Dates and names are not judged.
 */
export const isChainComplete = (
  chain: readonly X509Certificate[],
  authorities: readonly X509Certificate[] = [],
): boolean => anchorOf(pathOf(chain), authorities) !== undefined;
