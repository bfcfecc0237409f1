// Among one listener's certificates for a name, Envoy takes the first ECDSA one if the client can use it, and else
// the first RSA one. It looks at no dates, and at no second certificate of either algorithm.
import { coversHost } from "./covers-host.ts";

export interface Offer {
  readonly names: readonly string[];
  /** Such as "RSA 2048". */
  readonly keyType: string;
  readonly outOfDate?: boolean | undefined;
}

const isRsa = ({ keyType }: Offer): boolean => keyType.startsWith("RSA");

/** The certificate's names that the listener can be asked for. */
const namesUsed = ({ names }: Offer, hostname: string): string[] =>
  names.filter((name) => hostname === "*" || coversHost([name], hostname));

/**
 * Whether an offer is out of date, and would take clients from siblings that could serve them. It must be left off
 * the listener. An RSA one is not outranked by ECDSA: it gets only the clients that cannot use that.
 */
export function outranked(offer: Offer, siblings: readonly Offer[], hostname: string): boolean {
  if (!offer.outOfDate) return false;
  const heirs = siblings.filter((sibling) => !sibling.outOfDate && (isRsa(sibling) || !isRsa(offer)));
  const names = heirs.flatMap((heir) => heir.names);
  const hosts = hostname.startsWith("*") ? namesUsed(offer, hostname) : [hostname];
  const isCovered = (host: string) => (host.startsWith("*") ? names.includes(host) : coversHost(names, host));
  return hosts.length > 0 && hosts.every(isCovered);
}

/** Whether no client ever gets an offer, since earlier ones of its algorithm have all its names. */
export function shadowed(offer: Offer, earlier: readonly Offer[], hostname: string): boolean {
  const taken = earlier.filter((sibling) => isRsa(sibling) === isRsa(offer)).flatMap(({ names }) => names);
  const used = namesUsed(offer, hostname);
  return used.length > 0 && used.every((name) => taken.includes(name));
}
