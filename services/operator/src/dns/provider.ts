import type { AddressRecord } from "@chancery/model";
import { RemoteFailure } from "../remote/remote-failure.ts";

/** Names are in lower case, with no final dot. */
export interface Place {
  readonly zone: string;
  readonly name: string;
}

/** All the records of one name and type. */
export interface RecordSet extends Place {
  readonly type: "TXT";
}

/**
 * Changes a zone. Each call touches one value and leaves the set's others, and may be repeated safely.
 * A failure is a `RemoteFailure`.
 */
export interface DnsProvider {
  add(set: RecordSet, value: string, ttlSeconds: number): Promise<void>;
  remove(set: RecordSet, value: string): Promise<void>;
}

/** Reads and changes the A, AAAA and CNAME records of a name. A failure is a `RemoteFailure`. */
export interface AddressBook {
  /** The name's own records, never those that a wildcard lends it. */
  read(place: Place): Promise<AddressRecord[]>;
  /** In one step, and only if the records are still `before`. */
  replace(place: Place, before: readonly AddressRecord[], after: readonly AddressRecord[]): Promise<void>;
}

/** The provider does not hold this zone. */
export class ForeignZone extends RemoteFailure {}
