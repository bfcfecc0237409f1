/** What settles a tie between objects: the oldest wins, then the first by namespace and name. */
export interface Seniority {
  readonly created: number;
  readonly name: string;
}

interface Metadata {
  readonly namespace: string;
  readonly name: string;
  readonly creationTimestamp?: string | undefined;
}

/** A manifest in a directory may have no creation time. It counts as the newest. */
export const seniorityOf = ({ namespace, name, creationTimestamp }: Metadata): Seniority => ({
  created: creationTimestamp ? Date.parse(creationTimestamp) : Number.MAX_SAFE_INTEGER,
  name: `${namespace}/${name}`,
});

export const bySeniority = (a: Seniority, b: Seniority): number =>
  a.created - b.created || Number(a.name > b.name) - Number(a.name < b.name);
