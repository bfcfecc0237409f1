// Who moves a host's record, and what the record becomes.
import type { AddressRecord, CutoverHost, Side } from "@chancery/model";
import { lackedBy, typeFor } from "../../dns/addresses.ts";
import type { Entry, HostDns } from "../facts/facts.ts";
import { otherSide, TITLES } from "./hosts.ts";

/** Marks a record that had no predecessor, at a provider that keeps comments. */
const OUR_COMMENT = "Made by a Chancery cutover";
const NEW_RECORD = { ttl: 300, comment: OUR_COMMENT };

export const leadsTo = (side: Side, records: readonly AddressRecord[], { known }: HostDns): boolean =>
  records.some(({ value }) => known[side].includes(value));

/** The records that answer for the host. */
export const effective = ({ own, wildcard }: Entry): readonly AddressRecord[] =>
  own.length > 0 ? own : wildcard;

export type Rewrite =
  | { readonly records: readonly AddressRecord[]; readonly obstacle?: undefined }
  /** With `isManual`, a person can still move it. */
  | { readonly records?: undefined; readonly obstacle: string; readonly isManual?: boolean };

/** The host's own records once it has moved. What leads to neither load balancer is another cluster's, and stays. */
export function rewriteOf(host: CutoverHost, dns: HostDns, entry: Entry, to: Side): Rewrite {
  const from = otherSide(to);
  const reaches = (side: Side, record: AddressRecord, beyond = entry.beyond) =>
    leadsTo(side, [record, ...(record.type === "CNAME" ? beyond : [])], dns);
  const leaving = effective(entry).filter((record) => reaches(from, record));
  const kept = lackedBy(leaving, effective(entry));
  const hasArrived = kept.some((record) => reaches(to, record));
  if (hasArrived) return { records: leaving.length > 0 ? kept : entry.own };

  // Someone has taken this cluster out of it, perhaps for a reason.
  if (leaving.length === 0 && kept.length > 0) {
    const obstacle = `it has ${describeRecords(kept)}, and leads to neither load balancer; point it at ${host.addresses[to].join(", ")}`;
    return { obstacle, isManual: true };
  }

  const shared = entry.beyond.find(({ type, value }) => type !== "CNAME" && !dns.known[from].includes(value));
  if (shared && leaving.length > 0) {
    const swap = `${host.addresses[from].join(", ")} with ${host.addresses[to].join(", ")}`;
    const obstacle = `it is an alias of ${shared.name}, which also leads to ${shared.value}; there, replace ${swap}`;
    return { obstacle, isManual: true };
  }

  const former = host.oldRecords.filter((record) => to === "Ingress" && reaches(to, record, dns.formerAlias));
  const isWildcardAsBefore = host.record === "Wildcard" && isSameSet(entry.wildcard, host.oldRecords);
  if (former.length > 0 && isWildcardAsBefore && isSameSet([...kept, ...former], entry.wildcard))
    return { records: [] };

  const arriving = former.length > 0 ? former : recordsFor(host.addresses[to], leaving);
  if (arriving.length === 0) return { obstacle: `${TITLES[to]} has no address yet` };
  const records = [...kept, ...arriving];
  const alias = records.find(({ type }) => type === "CNAME");
  if (!alias || records.length === 1) return { records };
  return {
    obstacle: `a CNAME to ${alias.value} cannot stand beside ${describeRecords(lackedBy([alias], records))}; give the load balancer an IP address`,
  };
}

/** They take the settings of the records that they replace, and no address family that those lacked. */
function recordsFor(addresses: readonly string[], leaving: readonly AddressRecord[]): AddressRecord[] {
  const all = addresses.map((value) => {
    const type = typeFor(value);
    return { ...(leaving.find((record) => record.type === type) ?? leaving[0] ?? NEW_RECORD), type, value };
  });
  const numeric = all.filter(({ type }) => type !== "CNAME");
  const alike = numeric.filter(({ type }) => leaving.some((record) => record.type === type));
  return [alike, numeric, all.slice(0, 1)].find((records) => records.length > 0) ?? [];
}

export const isSameSet = (a: readonly AddressRecord[], b: readonly AddressRecord[]): boolean =>
  lackedBy(a, b).length + lackedBy(b, a).length === 0;

export const describeRecords = (records: readonly AddressRecord[]): string =>
  records.map(({ type, value }) => `${type} ${value}`).join(", ");

/** Another host of the cutover that this one is an alias of, and so moves with. */
export const leaderOf = ({ entry }: HostDns, hosts: readonly CutoverHost[]): string | undefined =>
  entry?.own.length
    ? [...entry.own, ...entry.beyond].find(({ value }) => hosts.some(({ name }) => name === value))?.value
    : undefined;

export function planRecord(host: CutoverHost, dns: HostDns, to: Side): CutoverHost {
  const { entry } = dns;
  const chain = entry ? [...effective(entry), ...entry.beyond] : [];
  const isReadable =
    entry && (chain.length === 0 || leadsTo("Ingress", chain, dns) || leadsTo("Gateway", chain, dns));
  const isOperators = isReadable && entry.isWritable && !rewriteIsManual(rewriteOf(host, dns, entry, to));
  const isExternalDns = dns.isExternalDns || (host.hasLeft && host.mover === "ExternalDNS");
  const planned: CutoverHost = {
    ...host,
    zone: dns.zone,
    mover: isExternalDns ? "ExternalDNS" : isOperators ? "Operator" : "User",
  };
  const record = isReadable ? standingOf(host, entry) : "Unreadable";
  if (!host.hasLeft) return { ...planned, record, oldRecords: entry ? [...effective(entry)] : [] };
  // What is in the zone is no longer what was there before. But a host may have left before it was first read.
  const isUnread = host.record === "Unreadable" && host.oldRecords.length === 0;
  return isUnread ? { ...planned, record } : planned;
}

const rewriteIsManual = (rewrite: Rewrite): boolean =>
  rewrite.obstacle !== undefined && rewrite.isManual === true;

function standingOf({ record }: CutoverHost, { own, wildcard }: Entry): CutoverHost["record"] {
  if (own.length === 0) return wildcard.length > 0 ? "Wildcard" : "Missing";
  return record === "Ours" || own.some(({ comment }) => comment === OUR_COMMENT) ? "Ours" : "Adopted";
}

/** For the person who moves it. */
export function instructionsFor(host: CutoverHost, dns: HostDns, to: Side): string {
  const { name, addresses } = host;
  if (!dns.entry || host.record === "Unreadable") {
    return (
      `Wherever ${name} is pointed at ${addresses[otherSide(to)].join(", ")}, point it at ${addresses[to].join(", ")}, ` +
      `and keep its other addresses and settings. Then run \`chancery cutover confirm ${name}\``
    );
  }
  const { records, obstacle } = rewriteOf(host, dns, dns.entry, to);
  if (!records) return `Move ${name} yourself: ${obstacle}`;
  const { own } = dns.entry;
  const [removed, added] = [lackedBy(records, own), lackedBy(own, records)];
  const steps = [
    ...added.map(({ ttl, type, value }) => `add ${name} ${ttl} ${type} ${value}`),
    ...removed.map(({ type, value }) => `remove ${name} ${type} ${value}`),
  ];
  if (steps.length === 0) return `Its record in zone ${dns.zone} is as it should be`;
  const caution =
    own.length === 0 && added.length > 0 ? "leave it no other A, AAAA or CNAME" : "change nothing else";
  return `In zone ${dns.zone}, in one step: ${steps.join("; ")}; and ${caution}`;
}
