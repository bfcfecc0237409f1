import type { Kind, ObjectRef, SourceRecord } from "@chancery/model";

export interface SourcedRecord extends SourceRecord {
  /** The file that holds it, relative to the directory. Kubernetes has none. */
  readonly file?: string;
  /** Its `chancery.dev/traceparent` annotation, if that is valid. It may be left over from an earlier write. */
  readonly traceparent?: string;
}

/** The kinds that a cluster's listing does not cover. */
export interface UnreadKinds {
  /** Their CRDs are not installed, so there are none. */
  readonly absentKinds: readonly Kind[];
  /** They may not be read, or only in a version that is not known. Their objects are unknown, not deleted. */
  readonly unreadableKinds: readonly Kind[];
}

/** Changes that were observed together. */
export interface SourceChanges<Item = SourcedRecord> extends Partial<UnreadKinds> {
  readonly upserts: readonly Item[];
  readonly deletions: readonly ObjectRef[];
  /** Files and subdirectories that cannot be read now. What they last held is unknown, not deleted. */
  readonly unreadableFiles: readonly string[];
}

/** A Kubernetes cluster, or a directory of the same manifests. */
export interface Source {
  /**
   * The first call of `onChanges` is a complete listing, even if empty. Later calls hold only what changed.
   * Failures are logged and retried, and never read as deletions.
   */
  start(onChanges: (changes: SourceChanges) => void): void;
  /** When every kind was last known to be current, in milliseconds since 1970. 0 before the first listing. */
  lastContact(): number;
  /** Milliseconds from a write to its watch event, as last measured. Undefined where that is not measured. */
  watchDelay?(): number | undefined;
  stop(): Promise<void>;
}
