import { type CutoverHost, LEAST_HOLD_SECONDS, type Side } from "@chancery/model";
import { keeping } from "../changes/keepsake.ts";
import type { HostDns } from "../facts/facts.ts";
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
  return host.record === "Unreadable" ? `When external-dns has moved it, ${confirm}` : undefined;
}

/** Counted from when the last host moved. */
function holdEndOf(hosts: readonly CutoverHost[], leastSeconds = 0): number {
  const seconds = Math.max(LEAST_HOLD_SECONDS, leastSeconds, ...hosts.map(({ ttl }) => ttl));
  return Math.max(...hosts.map(({ movedAt = "" }) => Date.parse(movedAt))) + seconds * 1000;
}

/** Where DNS and the clock put a cutover whose records have been moved. It is judged anew on each turn. */
export function verifying(turn: Turn): Step & { hosts: CutoverHost[] } {
  const { cutover, status, facts } = turn;
  const hosts = status.hosts.map((host) => verified(host, turn));
  const common = { hosts, changes: keeping(cutover, hosts, facts.estate) };
  const lagging = hosts.find(({ movedAt }) => !movedAt);
  if (lagging) {
    const blocked = lagging.record === "Unreadable";
    return {
      ...common,
      phase: "Verifying",
      holdUntil: undefined,
      blocked,
      message: `${lagging.name}: ${lagging.note}`,
    };
  }

  const end = holdEndOf(hosts, cutover.spec.holdSeconds);
  const holding = { ...common, phase: "Holding", holdUntil: new Date(end).toISOString() } as const;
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
