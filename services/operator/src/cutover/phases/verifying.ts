import { type CutoverHost, LEAST_HOLD_SECONDS } from "@chancery/model";
import { keeping } from "../changes/keepsake.ts";
import { instructionsFor } from "../plan/records.ts";
import { sight, verdictOn } from "../sighting.ts";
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
  const isAtSource = sight(host, { ...dns, resolvers: [] }, status.to).at !== "new";
  const isForPerson = isAtSource && (host.mover !== "ExternalDNS" || host.record === "Unreadable");
  const cure =
    host.mover === "ExternalDNS"
      ? `When external-dns has moved it, run \`chancery cutover confirm ${host.name}\``
      : `If that lasts: ${instructionsFor(host, dns, status.to)}`;
  return { ...host, phase: "Verifying", movedAt: undefined, note: isForPerson ? `${note}. ${cure}` : note };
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
