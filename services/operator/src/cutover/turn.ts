import type { AddressRecord, Cutover, CutoverHost, CutoverStatus } from "@chancery/model";
import type { Place } from "../dns/provider.ts";
import type { Change } from "./changes/change.ts";
import type { Facts, HostDns } from "./facts/facts.ts";

/** What a phase decides from. The status's hosts already have what DNS has just shown. */
export interface Turn {
  readonly cutover: Cutover;
  readonly status: CutoverStatus;
  readonly facts: Facts;
}

export interface Replacement {
  readonly place: Place;
  readonly before: readonly AddressRecord[];
  readonly after: readonly AddressRecord[];
}

/** What a phase decides. The rest of the status stays as it was. */
export interface Step extends Partial<Omit<CutoverStatus, "changes">> {
  readonly message: string;
  /** In order, and before any record is replaced. */
  readonly changes?: readonly Change[];
  readonly replacements?: readonly Replacement[];
}

export function dnsOf({ facts }: Pick<Turn, "facts">, { name }: CutoverHost): HostDns {
  const dns = facts.dns.get(name);
  if (!dns) throw new Error(`${name} was not looked up`);
  return dns;
}
