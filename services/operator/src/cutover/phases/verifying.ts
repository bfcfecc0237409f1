import { type CutoverHost, LEAST_HOLD_SECONDS, type Side } from "@chancery/model";
import type { Change } from "../changes/change.ts";
import { keeping, restoring } from "../changes/keepsake.ts";
import type { HostDns } from "../facts/facts.ts";
import { removedIngresses } from "../plan/ingress-side.ts";
import { instructionsFor } from "../plan/records.ts";
import { type Sighting, sight, verdictOn } from "../sighting.ts";
import { dnsOf, type Step, type Turn } from "../turn.ts";

/** A record that someone moved back is not moved again: that may be their answer to an outage. */
export function verified(host: CutoverHost, turn: Turn): CutoverHost {
  const { status, facts } = turn;
  const dns = dnsOf(turn, host);
  const { at, note } = verdictOn(host, dns, status.to, facts.confirmed.includes(host.name));
  if (at === "new") {
    const movedAt = host.movedAt ?? new Date(facts.now).toISOString();
    return {
      ...host,
      phase: "Moved",
      movedAt,
      note: undefined,
      hasLeft: host.hasLeft || status.to === "Gateway",
    };
  }
  // A server that is down has not moved anything back.
  if (at === "unknown" && host.movedAt) return { ...host, note };
  const cure = cureFor(host, dns, status.to, at);
  return { ...host, phase: "Verifying", movedAt: undefined, note: cure ? `${note}. ${cure}` : note };
}

/** Undefined if only a cache or external-dns is behind. */
function cureFor(host: CutoverHost, dns: HostDns, to: Side, at: Sighting["at"]): string | undefined {
  const confirm = `run \`chancery cutover confirm ${host.name}\``;
  if (at === "unknown")
    return `If that server cannot be asked from the cluster, check the record and ${confirm}`;
  if (sight(host, { ...dns, resolvers: [] }, to).at === "new") return undefined;
  if (host.mover !== "ExternalDNS") return `If that lasts: ${instructionsFor(host, dns, to)}`;
  if (at === "nowhere") return "external-dns has no claimant for it; see its log, or abort";
  return host.record === "Unreadable" ? `When external-dns has moved it, ${confirm}` : undefined;
}

/** No waiting brings back a record that is gone or astray, or shows one that is hidden. */
function needsPerson(host: CutoverHost, turn: Turn): boolean {
  const { at } = sight(host, { ...dnsOf(turn, host), resolvers: [] }, turn.status.to);
  return (
    host.record === "Unreadable" ||
    (at === "nowhere" && host.record !== "Missing") ||
    (at === "elsewhere" && host.mover !== "ExternalDNS")
  );
}

/** While a client may still come to nginx, an Ingress that someone removes is put back. */
export const safeguarding = ({ cutover, status, facts }: Turn, hosts: readonly CutoverHost[]): Change[] => [
  ...keeping(cutover, hosts, facts.estate),
  ...restoring(removedIngresses(cutover, status, facts.estate)),
];

/** Counted from when the last host moved. */
function holdEndOf(hosts: readonly CutoverHost[], leastSeconds = 0): number {
  const seconds = Math.max(LEAST_HOLD_SECONDS, leastSeconds, ...hosts.map(({ ttl }) => ttl));
  return Math.max(...hosts.map(({ movedAt = "" }) => Date.parse(movedAt))) + seconds * 1000;
}

/** Where DNS and the clock put a cutover whose records have been moved. It is judged anew on each turn. */
export function verifying(turn: Turn): Step & { hosts: CutoverHost[] } {
  const { cutover, status, facts } = turn;
  const hosts = status.hosts.map((host) => verified(host, turn));
  const changes = safeguarding(turn, hosts);
  const lagging = hosts.filter(({ movedAt }) => !movedAt);
  const stuck = lagging.find((host) => needsPerson(host, turn));
  const first = stuck ?? lagging[0];
  if (first) {
    const message = `${first.name}: ${first.note}`;
    return { hosts, changes, phase: "Verifying", holdUntil: undefined, blocked: first === stuck, message };
  }

  const end = holdEndOf(hosts, cutover.spec.holdSeconds);
  const isNginxNeeded = facts.now < end || status.to === "Ingress";
  const holding = {
    hosts,
    changes: isNginxNeeded ? changes : keeping(cutover, hosts, facts.estate),
    phase: "Holding",
    holdUntil: new Date(end).toISOString(),
  } as const;
  if (facts.now < end) return { ...holding, message: `Both sides serve until ${holding.holdUntil}` };
  const unseen = hosts.find(({ note }) => note);
  if (unseen)
    return {
      ...holding,
      blocked: true,
      message: `The hold is over, but ${unseen.name} cannot be verified: ${unseen.note}`,
    };
  return { ...holding, phase: "CleaningUp", message: "The hold is over" };
}
