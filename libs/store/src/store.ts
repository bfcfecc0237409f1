import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Message } from "@chancery/proto";
import type { Decisions } from "./decisions/decisions.ts";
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
  /** Keeps the fleet from the builders of a release that knows no TrafficPolicy, and would build it without guards. */
  readonly hasPolicies?: boolean;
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
  /**
   * Takes a fleet that has no owner, or renews ownership. Either way, tells the head's revision, or 0.
   * A claim on another's fleet is a bid, unless its rank is 0. An owner that is outbid passes the fleet on at its
   * next claim, so a fleet comes to rest with the highest rank among those that keep claiming it.
   */
  claim(
    fleet: string,
    owner: string,
    leaseMs: number,
    rank?: number,
  ): Promise<{ owned: boolean; revision: number }>;
  /** Passes the fleet to the highest bidder, if there is one. */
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
  /** A hint that the fleet was passed on or released. */
  onHandover(fleet: string, listener: () => void): Stoppable;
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
  /** By object key, where that form was published. By default, the write's own position. */
  readonly since?: ReadonlyMap<string, Position>;
}

/** What the builder must know beyond the objects themselves, by cluster. */
export interface BuilderMemory {
  /** Everything, or only these keys. */
  recall(
    cluster: string,
    keys?: readonly string[],
  ): Promise<{ position: Position; accepted: Map<string, string> } | undefined>;
  /**
   * Of two forms of an object the one published later stays, since a builder that has read further may have missed
   * it. Beyond that, a write below the stored position changes nothing. "lost" says that the one it continues is gone.
   */
  remember(cluster: string, write: MemoryWrite): Promise<"kept" | "lost">;
}

export interface Store extends Stoppable {
  readonly snapshots: Snapshots;
  readonly memory: BuilderMemory;
  readonly decisions: Decisions;
  readonly reports: Reports;
  /** Why the store cannot be reached now. Undefined when it can. */
  unreachableBecause(): string | undefined;
}

/** How long a bid stands, and how long its bidder then has to take up the fleet. */
export const HANDOVER = { bidMs: 1_500, grantMs: 1_500 };

/** The log keeps at most this many commits, and this many bytes of what they replaced, but always the last. */
export const LOG_LIMIT = { commits: 1_024, bytes: 32 * 1024 * 1024 };
