// What Envoy serves without complaint, and clients then refuse.
import type { Chain } from "./chain.ts";
import type { Leaf } from "./leaf.ts";
import { isRoot } from "./trust.ts";

const SERVER_AUTHENTICATION = "1.3.6.1.5.5.7.3.1";

export const NOT_FOR_SERVERS =
  "the certificate's extended key usage lacks serverAuth, so clients refuse it from a server; reissue it with that usage";
export const NO_ALTERNATIVE_NAME =
  "the certificate has only a common name, which browsers and Go ignore; reissue it with a subject alternative name";

interface Acceptance {
  readonly issuerNotAfter?: string;
  readonly notForServers?: true;
  readonly warnings: readonly string[];
}

export function acceptanceOf({ certificate, alternativeNames }: Leaf, [, issuer]: Chain): Acceptance {
  // Node calls the extended key usage by this name.
  const notForServers = certificate.keyUsage?.includes(SERVER_AUTHENTICATION) === false;
  // Clients have their own copy of a root, and find their own way round an expired cross-signature further up.
  const isIntermediate = issuer && !isRoot(issuer) && certificate.checkIssued(issuer);
  const endsFirst = isIntermediate && Date.parse(issuer.validTo) < Date.parse(certificate.validTo);
  return {
    ...(endsFirst && { issuerNotAfter: new Date(issuer.validTo).toISOString() }),
    ...(notForServers && { notForServers }),
    warnings: [
      ...(notForServers ? [NOT_FOR_SERVERS] : []),
      ...(alternativeNames.length === 0 ? [NO_ALTERNATIVE_NAME] : []),
    ],
  };
}
