/** All the records of one name and type. Names are in lower case, with no final dot. */
export interface RecordSet {
  readonly zone: string;
  readonly name: string;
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
