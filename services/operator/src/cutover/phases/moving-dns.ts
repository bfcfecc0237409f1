import type { CutoverHost } from "@chancery/model";
import { type Change, firstOf } from "../changes/change.ts";
import { type Claimants, handingOverRecords } from "../changes/external-dns.ts";
import { checkProbes } from "../checks/probes.ts";
import { routesClaiming } from "../plan/claims.ts";
import { gatewaySideOf } from "../plan/gateway-side.ts";
import { otherSide, TITLES } from "../plan/hosts.ts";
import { serving } from "../plan/ingress-side.ts";
import { instructionsFor, isSameSet, leaderOf, leadsTo, rewriteOf } from "../plan/records.ts";
import { verdictOn } from "../sighting.ts";
import { dnsOf, type Replacement, type Step, type Turn } from "../turn.ts";
import { stoppedBy } from "./planning.ts";
import { safeguarding, verified } from "./verifying.ts";

export const claimantsOf = (
  { cutover, facts: { estate } }: Turn,
  hosts: readonly CutoverHost[],
): Claimants[] =>
  hosts.map(({ name }) => ({
    ingresses: serving(name, estate.ingresses),
    routes: routesClaiming(name, gatewaySideOf(name, cutover, estate)),
  }));

/** Undefined once nothing is left to do for the host. */
type Task =
  { readonly note: string; readonly replacement?: Replacement; readonly needsPerson?: boolean } | undefined;

function taskFor(host: CutoverHost, turn: Turn, handover: readonly Change[]): Task {
  const { status, facts } = turn;
  const { to } = status;
  const dns = dnsOf(turn, host);
  if (host.mover === "ExternalDNS")
    return handover.length > 0 ? { note: "Handing over to external-dns" } : undefined;
  if (leaderOf(dns, status.hosts) || (to === "Ingress" && !host.hasLeft)) return undefined;
  if (host.mover === "User") {
    // Caches are the next phase's concern.
    const { at } = verdictOn(host, { ...dns, resolvers: [] }, to, facts.confirmed.includes(host.name));
    return at === "new" ? undefined : { note: instructionsFor(host, dns, to), needsPerson: true };
  }

  const { zone, entry, provider } = dns;
  if (!zone || !entry?.isWritable) return { note: provider?.failure ?? "Its zone cannot be read" };
  const { records, obstacle } = rewriteOf(host, dns, entry, to);
  if (!records) return { note: obstacle, needsPerson: true };
  const replacement = { place: { zone, name: host.name }, before: entry.own, after: records };
  if (!isSameSet(entry.own, records)) return { note: "Replacing its record", replacement };
  // Only DNS itself shows whether some other record now hides the host from its wildcard.
  const isUnproven =
    records.length === 0 && dns.authorities.some((trail) => leadsTo(otherSide(to), trail.records, dns));
  return isUnproven ? { note: "Waiting for the wildcard to answer for it" } : undefined;
}

export function movingDns(turn: Turn): Step {
  const { cutover, status, facts } = turn;
  const moving = status.hosts.filter(({ phase }) => phase === "Moving");
  const externals = moving.filter(({ mover }) => mover === "ExternalDNS");
  const handover = handingOverRecords(claimantsOf(turn, externals), status.to);
  const tasks = new Map(moving.map((host) => [host, taskFor(host, turn, handover)]));
  const hosts = status.hosts.map((host) => {
    const task = tasks.get(host);
    return task ? { ...host, note: task.note } : verified(host, turn);
  });
  const open = [...tasks].flatMap(([host, task]) => (task ? [{ host, ...task }] : []));
  const safeguards = safeguarding(turn, hosts);
  const [first] = [...open.filter(({ needsPerson }) => needsPerson), ...open];
  if (!first)
    return { hosts, changes: safeguards, phase: "Verifying", message: "Each record has been moved" };

  // However long a record has waited, it is never moved on the word of an old probe.
  const probes = checkProbes(
    facts.probes,
    open.map(({ host }) => host),
    cutover.spec,
    status.to,
  );
  const checks = [...status.checks.filter(({ name }) => name !== "probes"), ...probes];
  const stop = stoppedBy(probes);
  if (stop) {
    const held = hosts.map((host) =>
      host.phase === "Moving" ? { ...host, note: "Do not move it yet" } : host,
    );
    return { hosts: held, checks, changes: safeguards, ...stop };
  }
  return {
    hosts,
    checks,
    changes: firstOf(safeguards, handover),
    replacements: open.flatMap(({ replacement }) => replacement ?? []),
    blocked: first.needsPerson ?? false,
    message: `Moving ${first.host.name}${open.length > 1 ? ` and ${open.length - 1} more` : ""} to ${TITLES[status.to]}: ${first.note}`,
  };
}
