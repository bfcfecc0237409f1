// What DNS says of a host, and what that means for its progress.
import type { AddressRecord, CutoverHost, Side } from "@chancery/model";
import type { HostDns, Trail } from "./facts/facts.ts";
import { otherSide, TITLES } from "./plan/hosts.ts";
import { leadsTo } from "./plan/records.ts";

/** What Cloudflare's TTL of 1 stands for. */
const AUTOMATIC_TTL = 300;

export interface Sighting {
  /** The worst that any source says. "elsewhere" is an address of neither load balancer. */
  readonly at: "old" | "nowhere" | "elsewhere" | "unknown" | "new";
  readonly note?: string;
}

/** Public DNS shows only Cloudflare's addresses for a proxied host. */
const trailsOf = (
  { proxied }: CutoverHost,
  { provider, authorities, resolvers }: HostDns,
): readonly Trail[] => (proxied && provider ? [provider] : [...authorities, ...resolvers]);

export function sight(host: CutoverHost, dns: HostDns, to: Side): Sighting {
  const [from, trails] = [otherSide(to), trailsOf(host, dns)];
  const stale = trails.find(({ records }) => leadsTo(from, records, dns));
  if (stale) return { at: "old", note: `At ${stale.source} it leads to ${TITLES[from]}` };
  const astray = trails.find(({ records, failure }) => !failure && !leadsTo(to, records, dns));
  if (astray) {
    const at = astray.records.length === 0 ? "nowhere" : "elsewhere";
    return { at, note: `At ${astray.source} it does not lead to ${host.addresses[to].join(", ")}` };
  }
  const note = trails.find(({ failure }) => failure)?.failure;
  return note ? { at: "unknown", note } : { at: "new" };
}

/** Notes what can never be unseen: the Gateway's address in DNS, and a TTL that some client may have cached. */
export function observe(host: CutoverHost, dns: HostDns, to: Side): CutoverHost {
  const { provider, authorities, resolvers } = dns;
  const trails = [...(provider ? [provider] : []), ...authorities, ...resolvers];
  const ttlOf = ({ ttl, proxied }: AddressRecord) =>
    ttl === 1 && proxied !== undefined ? AUTOMATIC_TTL : ttl;
  const stale = trails.filter(({ records }) => leadsTo(otherSide(to), records, dns));
  // An address that nginx has too is no sign of a move.
  const gatewayOnly = dns.known.Gateway.filter((address) => !dns.known.Ingress.includes(address));
  return {
    ...host,
    proxied: provider && !provider.failure ? provider.records.some(({ proxied }) => proxied) : host.proxied,
    ttl: Math.max(host.ttl, ...stale.flatMap(({ records }) => records.map(ttlOf))),
    hasLeft:
      host.hasLeft || trails.some(({ records }) => records.some(({ value }) => gatewayOnly.includes(value))),
  };
}

/** Whether undoing could strand a client. What cannot be seen counts as moved. */
export function mayHaveLeft(host: CutoverHost, dns: HostDns): boolean {
  if (host.hasLeft || host.phase === "Waiting") return host.hasLeft;
  const { at } = sight(host, dns, "Ingress");
  const isUnseen = at === "elsewhere" || at === "unknown";
  // external-dns may act at any moment.
  return host.mover === "ExternalDNS" || isUnseen || dns.provider?.failure !== undefined;
}

/** A person's word counts only where DNS says nothing to the contrary. */
export function verdictOn(host: CutoverHost, dns: HostDns, to: Side, isConfirmed: boolean): Sighting {
  const sighting = sight(host, dns, to);
  if (sighting.at === "old") return sighting;
  if (to === "Ingress" && !host.hasLeft) return { at: "new" };
  const wasVisible = host.record !== "Missing" && host.record !== "Unreadable";
  return isConfirmed && !(sighting.at === "nowhere" && wasVisible) ? { at: "new" } : sighting;
}
