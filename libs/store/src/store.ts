import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Message } from "@chancery/proto";
import type { Reports } from "./reports/reports.ts";

export type Commit = Omit<Message<"chancery.v1.Commit">, "format">;
export type Cause = Message<"chancery.v1.Cause">;
export type StoredResource = Omit<Message<"chancery.v1.StoredResource">, "format">;

/** What a fleet's index holds for one resource. */
export interface IndexEntry {
  /** `<revision>-<hash>` */
  readonly version: string;
  /** Names the stored content. It also changes with dependencies, origins and the seal key. */
  readonly id: string;
}

export interface Entry extends IndexEntry {
  readonly resource: StoredResource;
}

/** By `<type>/<name>`. Undefined is a removal. */
export type Changes = ReadonlyMap<string, Entry | undefined>;

export interface Proposal {
  readonly owner: string;
  /** The revision that the changes apply to. 0 for a fleet that the store does not hold. */
  readonly previous: number;
  readonly commit: Commit;
  readonly changes: Changes;
}

export type CommitOutcome = "committed" | "deposed" | "conflict";

/** How to get from a revision to the head. */
export type FleetRead =
  /** The head is not after that revision. */
  | { readonly form: "head"; readonly head: Commit }
  | (Catchup & { readonly form: "changes"; readonly commits: readonly Commit[] })
  /** The log does not reach back that far, so the changes are all that the fleet holds. */
  | (Catchup & { readonly form: "whole" });

interface Catchup {
  readonly head: Commit;
  readonly changes: Changes;
  /** What has left the fleet since, as far as the log remembers. A proxy may have had it from another edge. */
  readonly removed: readonly Removed[];
}

export interface Removed extends Entry {
  readonly key: string;
  readonly revision: number;
}

export interface Logged {
  readonly previous: number;
  readonly commit: Commit;
  readonly changes: readonly {
    readonly key: string;
    readonly before?: IndexEntry;
    readonly after?: IndexEntry;
  }[];
}

/** Each fleet's resources, their versions, and a bounded log of the commits that changed them. */
export interface Snapshots {
  /** Takes or renews ownership, unless someone else has it. Either way, tells the head's revision, or 0. */
  claim(fleet: string, owner: string, leaseMs: number): Promise<{ owned: boolean; revision: number }>;
  release(fleet: string, owner: string): Promise<void>;
  /** All or nothing, and only for the owner, on top of the previous revision. */
  commit(fleet: string, proposal: Proposal): Promise<CommitOutcome>;
  head(fleet: string): Promise<Commit | undefined>;
  index(fleet: string): Promise<{ head: Commit; entries: Map<string, IndexEntry> } | undefined>;
  /** Undefined for a fleet that the store does not hold. */
  read(fleet: string, since: number): Promise<FleetRead | undefined>;
  /** The commits that the log still holds, oldest first. */
  history(fleet: string): Promise<Logged[]>;
  /** Anything that the index or the log names can be read. */
  resource(fleet: string, id: string): Promise<StoredResource | undefined>;
  /** Only a hint, which may be lost: poll too. */
  onCommit(fleet: string, listener: () => void): Stoppable;
  /** The fleets that were claimed and not retired since. */
  fleets(): Promise<string[]>;
  /** Releases an emptied fleet. It stays readable for a while, so that absent proxies learn of it. */
  retire(fleet: string, owner: string): Promise<void>;
}

export interface MemoryWrite {
  readonly position: Position;
  /** The position of the write that this one continues. Without it, this replaces everything. */
  readonly after?: Position;
  /** By object key, its last accepted form as JSON. Undefined forgets it. */
  readonly accepted: ReadonlyMap<string, string | undefined>;
}

/** What the builder must know beyond the objects themselves, by cluster. */
export interface BuilderMemory {
  recall(cluster: string): Promise<{ position: Position; accepted: Map<string, string> } | undefined>;
  /** A write below the stored position changes nothing. "lost" says that the one it continues is gone. */
  remember(cluster: string, write: MemoryWrite): Promise<"kept" | "lost">;
}

export interface Store extends Stoppable {
  readonly snapshots: Snapshots;
  readonly memory: BuilderMemory;
  readonly reports: Reports;
  /** Why the store cannot be reached now. Undefined when it can. */
  unreachableBecause(): string | undefined;
}

/** The log keeps at most this many commits, and this many bytes of what they replaced, but always the last. */
export const LOG_LIMIT = { commits: 1_024, bytes: 32 * 1024 * 1024 };
