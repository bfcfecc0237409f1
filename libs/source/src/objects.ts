/** Any kind of object, whether or not the watcher reads it. */
export interface ObjectType {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
}

export interface ObjectName {
  readonly namespace: string;
  readonly name: string;
}

export interface Metadata extends ObjectName {
  readonly labels?: Readonly<Record<string, string>>;
  readonly annotations?: Readonly<Record<string, string>>;
}

/** An object to be written. Its type is given beside it. */
export interface Draft {
  readonly metadata: Metadata;
  readonly [field: string]: unknown;
}

/** An object as its source holds it, unchecked beyond its metadata. A Secret's data is in it: never log one. */
export interface Manifest extends Draft {
  readonly metadata: Metadata & {
    /** Changes whenever the object does. */
    readonly resourceVersion: string;
    /** Only Kubernetes gives these. */
    readonly uid?: string;
    readonly generation?: number;
    readonly deletionTimestamp?: string;
  };
}

export interface Selection {
  readonly namespace?: string;
  readonly labels?: Readonly<Record<string, string>>;
  /** The rest need not be fetched. */
  readonly metadataOnly?: boolean;
}

/** `object` is undefined for one that went, or that left the selection. */
export type ObjectListener = (name: ObjectName, object: Manifest | undefined) => void;

export interface Following {
  stop(): void;
}

/** A write found the object otherwise than its writer last saw it, and did nothing. Read it again. */
export class Conflict extends Error {
  constructor({ kind }: ObjectType, { namespace, name }: ObjectName) {
    super(`${kind} ${namespace}/${name} changed meanwhile`);
  }
}

export interface Listings {
  /** Read afresh, and whole. A type that is not installed has no objects. */
  list(type: ObjectType, selection?: Omit<Selection, "metadataOnly">): Promise<Manifest[]>;
}

/** Namespaced objects of any type. Each write throws `Conflict` rather than undo someone else's. */
export interface Objects {
  /**
   * Tells of every selected object, and then of each change. It keeps only their versions, so the listener
   * keeps what it needs. Failures, such as a missing CRD or right, are logged and retried, and delete nothing.
   */
  follow(type: ObjectType, selection: Selection, listener: ObjectListener): Following;
  /** Read afresh. Undefined only if it is known not to exist. */
  get(type: ObjectType, name: ObjectName): Promise<Manifest | undefined>;
  create(type: ObjectType, draft: Draft): Promise<Manifest>;
  /** Replaces all but the status, if `metadata.resourceVersion` is still the object's. */
  update(type: ObjectType, object: Manifest): Promise<Manifest>;
  /** Sets these annotations whatever else has changed, and leaves the rest. */
  annotate(type: ObjectType, name: ObjectName, annotations: Readonly<Record<string, string>>): Promise<void>;
  /** Replaces the status, if the object is still as given. */
  writeStatus(type: ObjectType, object: Manifest, status: object): Promise<void>;
  /** If the object is still as given. One that is already gone is no conflict. */
  delete(type: ObjectType, object: Manifest): Promise<void>;
}

/** Shares an object with other writers field by field, as only an API server can. */
export interface Applier {
  /**
   * Sets the draft's fields, removes those that an earlier draft set and this one lacks, and leaves the rest.
   * Throws `Conflict` unless the object is still `stored`, or does not exist.
   */
  apply(type: ObjectType, draft: Draft, stored: Manifest | undefined): Promise<Manifest>;
}
