import { type Stoppable, Worker } from "@chancery/lifecycle";
import { clustersBehind, type Position, type Positions } from "@chancery/model";
import { type Cause, type Commit, type IndexEntry, NewerFormat, type Snapshots } from "@chancery/store";
import { describeError, type Logger, now, type Tracer, traceField } from "@chancery/telemetry";
import { type Draft, Ledger } from "./ledger.ts";
import { LEASE, Lease } from "./ownership/lease.ts";
import { Steward, type Stewardship } from "./safety/steward.ts";

const MAX_CAUSES = 32;
const MAX_SETTLEMENTS = 1_024;

/** The store holds what had been asked for by then. */
export interface Settlement {
  /** The last request to commit that it covers. */
  readonly ticket: number;
  readonly revision: number;
  readonly at: number;
  /** Absent if the store needed no change. */
  readonly commit?: Pick<Commit, "builtAt" | "traceparent">;
}

export interface WriterParts {
  readonly owner: string;
  readonly snapshots: Snapshots;
  readonly log: Logger;
  readonly tracer: Tracer;
  /** Revisions come from this, so that they keep rising across a wipe whichever builder comes next. */
  readonly hubTime: () => number;
  /** What the graph has read of the fleet's clusters. */
  readonly positions: () => Positions;
  /** While this is false, the fleet is not even claimed. */
  readonly canBuild: () => boolean;
  readonly hearsChanges: () => boolean;
  /** Builds what other builders know. It comes before any commit after a takeover, or while in doubt. */
  readonly catchUp: () => Promise<void>;
  readonly isInDoubt: () => boolean;
  /** The store holds a commit that was built from later positions than this builder has. */
  readonly onBehind: (stored: Positions) => void;
  readonly onRetired: () => void;
  readonly stewardship: Stewardship;
  /** These objects are held, or no longer. */
  readonly onHoldsChanged: (keys: readonly string[]) => void;
  /** Its clusters should be told of it without delay. */
  readonly onNews: () => void;
}

/** Commits one fleet's changes while this builder owns it, and restores the fleet if the store loses it. */
export class FleetWriter {
  readonly ledger = new Ledger();
  clusters: readonly string[] = [];
  readonly steward: Steward;
  /** A fleet that no longer exists is emptied, and retired once it holds nothing back. */
  exists = true;
  /** Until then it leaves a fleet that the store lacks to any builder that remembers its holds. */
  yieldsUntil = 0;
  /** Counts the requests to commit. */
  ticket = 0;
  readonly #settlements: Settlement[] = [];
  readonly fleet: string;
  readonly #parts: WriterParts;
  readonly #worker: Worker;
  #causes: Cause[] = [];
  readonly #lease: Lease;
  readonly #handovers: Stoppable;
  #hasTakenOver = false;
  /** The latest head that was seen. A builder that has not read that far by its next claim is not fit to own it. */
  #seen: Pick<Commit, "revision" | "positions"> = { revision: 0, positions: {} };
  /** The head is in a newer release's format, so the fleet should go to a builder of that release. */
  #isOutdated = false;
  /** Undefined while it is not known what the store holds. */
  #storedPositions: Positions | undefined;

  constructor(fleet: string, parts: WriterParts) {
    this.fleet = fleet;
    this.#parts = parts;
    this.#worker = new Worker(() => this.#write(), {
      task: "commit",
      log: parts.log,
      everyMs: LEASE.renewEveryMs,
    });
    this.steward = new Steward({
      ...parts.stewardship,
      fleet,
      ledger: this.ledger,
      log: parts.log,
      clusters: () => this.clusters,
      isOwned: () => this.owned,
      wake: () => this.commit([]),
      onNews: parts.onNews,
    });
    this.#lease = new Lease(fleet, parts.owner, parts.snapshots);
    this.#handovers = parts.snapshots.onHandover(fleet, () => {
      this.#lease.doubt();
      void this.#worker.kick();
    });
  }

  get owned(): boolean {
    return this.#hasTakenOver && this.#lease.isHeld;
  }

  /** Commits the ledger's changes now, or with the next commit if one is under way. */
  commit(causes: readonly Cause[]): void {
    this.#causes = [...this.#causes, ...causes].slice(0, MAX_CAUSES);
    this.ticket++;
    // Another builder's fleet costs one claim a second, however often it changes.
    if (this.#lease.isHeld || this.ticket === 1) void this.#worker.kick();
  }

  /** Undefined until that request has reached the store. An old ticket gets a later settlement, which is safe. */
  settlementOf(ticket: number): Settlement | undefined {
    return this.#settlements[this.#settlements.findLastIndex((settled) => settled.ticket < ticket) + 1];
  }

  /** Whether nothing up to here is left that the fleet might hold back. */
  hasJudged(cluster: string, position: Position): boolean {
    const isStored =
      clustersBehind(this.#storedPositions ?? this.#seen.positions, { [cluster]: position }).length === 0;
    return isStored || (this.#seen.revision > 0 && !this.steward.mayHold);
  }

  /** The revision that the store held this long ago, as far as this builder knows. */
  revisionBefore(milliseconds: number): number {
    const held = this.#settlements.findLast(({ at }) => now() - at >= milliseconds);
    return (
      (held ?? (this.#settlements.length === MAX_SETTLEMENTS ? this.#settlements[0] : undefined))?.revision ??
      0
    );
  }

  async stop(): Promise<void> {
    await this.#worker.stop();
    await Promise.all([this.#handovers.stop(), this.steward.stop()]);
    await this.#lease.release();
  }

  async #write(): Promise<void> {
    const { owner, snapshots, onBehind, onRetired } = this.#parts;
    if (!(await this.#own())) {
      this.#causes = [];
      return;
    }
    const stored = this.#storedPositions ?? (await this.#readStore());
    if (this.#parts.isInDoubt()) await this.#parts.catchUp();
    if (this.#parts.isInDoubt()) return void this.#worker.kick();
    // A store that was wiped or rewound no longer shows how far the last owner had got.
    for (const built of [stored, this.#seen.positions]) {
      const behind = clustersBehind(this.#parts.positions(), built);
      if (behind.length === 0) continue;
      onBehind(built);
      throw new Error(`the store was built from a later state of ${behind.join(", ")}; waiting to catch up`);
    }
    if (!this.#parts.canBuild()) return;
    if (this.steward.awaitsSecrets) return this.#worker.kickWithin(100);

    if (this.steward.hasRenderingToCompare) {
      await this.steward.compareRenderings();
      return void this.#worker.kick();
    }

    const moved = this.steward.settle();
    if (moved.length > 0) {
      this.ticket++;
      this.#parts.onHoldsChanged(moved);
    }
    const causes = this.#causes;
    this.#causes = [];
    const draft = this.ledger.draft(this.#parts.hubTime());
    if (draft) return this.#commit(draft, this.#parts.positions(), causes);
    this.steward.stored(this.ledger.storedRevision);
    if (!this.settlementOf(this.ticket))
      this.#settle({ ticket: this.ticket, revision: this.ledger.storedRevision });
    if (this.exists || this.steward.holds.size > 0) return;
    await snapshots.retire(this.fleet, owner);
    this.#lease.lose();
    if (!this.exists) onRetired();
  }

  /** Renewing the lease also shows whether the store still holds the last commit. */
  async #own(): Promise<boolean> {
    const { snapshots, log, positions, canBuild, hearsChanges, catchUp } = this.#parts;
    if (!canBuild()) return false;
    if (this.owned && this.#lease.isFresh) return true;
    if (this.#seen.revision === 0 && performance.now() < this.yieldsUntil) {
      await this.#see(await this.#heedingFormat(snapshots.head(this.fleet)));
      if (this.#seen.revision === 0) return false;
    }
    const wasOwner = this.#hasTakenOver;
    this.#hasTakenOver = this.owned;

    const hasReadEnough = clustersBehind(positions(), this.#seen.positions).length === 0;
    const isFit = hearsChanges() && hasReadEnough && !this.#isOutdated;
    const revision = await this.#lease.claim(isFit);
    if (revision !== this.ledger.storedRevision) this.#storedPositions = undefined;
    if (!this.#lease.isHeld) {
      if (wasOwner) log.info("left a fleet to another builder");
      this.#hasTakenOver = false;
      if (revision > this.#seen.revision)
        await this.#see(await this.#heedingFormat(snapshots.head(this.fleet)));
      return false;
    }
    if (this.#hasTakenOver) return true;
    await catchUp();
    log.info("took over a fleet");
    this.#hasTakenOver = true;
    return true;
  }

  async #heedingFormat<T>(reading: Promise<T>): Promise<T> {
    const read = await reading.catch((error) => {
      this.#isOutdated ||= error instanceof NewerFormat;
      throw error;
    });
    this.#isOutdated = false;
    return read;
  }

  async #see(head: Commit | undefined, entries?: ReadonlyMap<string, IndexEntry>): Promise<void> {
    await this.steward.follow(head, entries);
    if (head && head.revision > this.#seen.revision) this.#seen = head;
  }

  #settle(settlement: Omit<Settlement, "at">): void {
    if (this.#settlements.push({ ...settlement, at: now() }) > MAX_SETTLEMENTS) this.#settlements.shift();
  }

  async #readStore(): Promise<Positions> {
    const index = await this.#heedingFormat(this.#parts.snapshots.index(this.fleet));
    this.ledger.adopt(index && { ...index.head, entries: index.entries });
    await this.#see(index?.head, index?.entries);
    this.#storedPositions = index?.head.positions ?? {};
    return this.#storedPositions;
  }

  async #commit(draft: Draft, positions: Positions, causes: readonly Cause[]): Promise<void> {
    const { owner, snapshots, log, tracer } = this.#parts;
    const { previous, revision, typeVersions, changes } = draft;
    const { ticket } = this;
    const [parent, ...links] = new Set(causes.map((cause) => cause.traceparent));
    const attributes = {
      "chancery.fleet": this.fleet,
      "chancery.revision": revision,
      "chancery.resources": changes.size,
    };
    const span = tracer.span("commit", { parent, links, attributes });
    const commit = {
      revision,
      positions,
      typeVersions,
      causes,
      traceparent: span.traceparent,
      builtAt: now(),
      ...this.steward.head,
    };
    this.steward.proposing(revision);

    // Whether a commit that fails was applied is unknown, so the store is read again unless this one succeeds.
    this.#storedPositions = undefined;
    const outcome = await snapshots
      .commit(this.fleet, { owner, previous, commit, changes, hasPolicies: this.ledger.hasPolicies })
      .catch((error) => {
        span.end({ error: describeError(error) });
        this.#causes = [...causes, ...this.#causes];
        throw error;
      });
    span.end(outcome === "committed" ? {} : { error: outcome });

    if (outcome === "committed") {
      this.ledger.confirm(draft);
      this.steward.stored(revision, draft);
      const { builtAt, traceparent } = commit;
      this.#settle({ ticket, revision, commit: { builtAt, traceparent } });
      this.#storedPositions = positions;
      log.info(
        { revision, resources: changes.size, ...traceField(span.traceparent) },
        "committed a revision",
      );
    } else {
      this.#lease.doubt();
      this.commit(causes);
    }
  }
}
