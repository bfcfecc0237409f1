import type { ProxiesVerdict } from "@chancery/gateway-api";
import { Worker } from "@chancery/lifecycle";
import type { FleetReport, HubClock, Posted, Reach, Reports, Timeline } from "@chancery/store";
import { type Logger, now, parseTraceparent } from "@chancery/telemetry";
import type { FleetWriter, Settlement } from "../fleet-writer.ts";
import type { KnownObject, KnownObjects } from "./known-objects.ts";
import { readProgress } from "./silent-edges.ts";
import { SyncedTable } from "./synced-table.ts";
import { type Followed, Timelines } from "./timelines.ts";
import { Verdicts } from "./verdicts.ts";

/** A change as far as the end of its build. */
export type Sighting = Omit<Timeline, "fleet" | "linkedTraceId" | "committedAt" | "revision" | "pushes">;

export interface TrackerParts {
  readonly writer: FleetWriter;
  readonly objects: KnownObjects;
  readonly reports: Reports;
  readonly clock: HubClock;
  readonly log: Logger;
  readonly measure: (hop: string, milliseconds: number) => void;
  /** Has every build so far noted, so that a takeover does not mistake an object for gone. */
  readonly catchUp: () => void;
  readonly onOwned: () => void;
  readonly onVerdict: (known: KnownObject, verdict: ProxiesVerdict) => void;
}

interface Awaited {
  readonly ticket: number;
  /** Whether its build changed any of the fleet's resources. */
  readonly touched: boolean;
  readonly sighting: Sighting | undefined;
}

const BUSY_POLL_MS = 100;
const MAX_EXTRA_POLL_MS = 300;
const RECENT_MS = 60_000;

/** Follows each of a fleet's objects from its build to the proxies, while this builder owns the fleet. */
export class FleetTracker {
  /** The edges' reports, as last read. */
  progress: readonly Posted<FleetReport>[] = [];
  readonly writer: FleetWriter;
  readonly #parts: TrackerParts;
  readonly #worker: Worker;
  readonly #table: SyncedTable<Reach>;
  readonly #timelines: Timelines;
  readonly #verdicts: Verdicts;
  readonly #awaited = new Map<string, Awaited>();
  readonly #reached = new Map<string, { hash: string; revision: number; change: Followed | undefined }>();
  #isOwner = false;

  constructor(parts: TrackerParts) {
    const { writer, objects, reports, log, measure } = parts;
    this.writer = writer;
    this.#parts = parts;
    this.#table = new SyncedTable(
      reports.reach(writer.fleet),
      () => this.#reached.keys(),
      (key) => this.#rowOf(key),
    );
    this.#timelines = new Timelines(reports, measure);
    this.#verdicts = new Verdicts(writer.fleet, objects, (key) => writer.steward.holds.get(key));
    this.#worker = new Worker(() => this.#track(), {
      task: "follow changes to the proxies",
      log,
      everyMs: 1_000,
    });
    this.#worker.kickWithin(BUSY_POLL_MS);
  }

  /** An object changed, joined the fleet or left it. `ticket` is given if its build touched the fleet. */
  note(key: string, ticket: number | undefined, sighting: Sighting | undefined): void {
    const earlier = this.#awaited.get(key);
    if (!this.#memberAt(key)) this.#verdicts.drop(key);
    else this.#verdicts.open(key);
    // A change of status alone continues the timeline of the change that is still on its way.
    this.#awaited.set(
      key,
      !sighting && earlier?.sighting
        ? earlier
        : { ticket: ticket ?? this.writer.ticket, touched: ticket !== undefined, sighting },
    );
    if (!this.writer.owned && !this.#memberAt(key)) this.#awaited.delete(key);
    this.#trackSoon();
  }

  /** Its hold has changed, so it reaches the proxies with the next commit, or not at all. */
  reconsider(key: string): void {
    const sighting = this.#awaited.get(key)?.sighting;
    this.#awaited.delete(key);
    this.note(key, this.writer.ticket, sighting);
  }

  async stop(): Promise<void> {
    await this.#worker.kick();
    await this.#worker.stop();
  }

  /** Each round reads and writes all that is under way, so a busy fleet has fewer. */
  #trackSoon(): void {
    this.#worker.kickWithin(BUSY_POLL_MS + Math.min(MAX_EXTRA_POLL_MS, 4 * this.#timelines.size));
  }

  async #track(): Promise<void> {
    const { writer, reports, onOwned, onVerdict } = this.#parts;
    if (!writer.owned) {
      this.#isOwner = false;
      this.progress = [];
      return;
    }
    if (!this.#isOwner) {
      await this.#takeOver();
      onOwned();
    }
    for (const [key, awaited] of this.#awaited) {
      const settlement = writer.settlementOf(awaited.ticket);
      if (settlement) this.#settle(key, awaited, settlement);
    }

    this.progress = await readProgress(reports, writer.fleet);
    if (!writer.owned) return;
    if (this.progress.some(({ notice }) => notice.nacks.length > 0)) writer.steward.alarm();
    for (const key of this.#timelines.advance(this.progress)) this.#table.touch(key);
    const revisionOf = (key: string) =>
      this.#awaited.has(key) ? undefined : this.#reached.get(key)?.revision;
    for (const [known, verdict] of this.#verdicts.judge(this.progress, revisionOf)) onVerdict(known, verdict);

    if (this.#awaited.size > 0 || this.#timelines.isBusy || this.#verdicts.isBusy) this.#trackSoon();
    await Promise.all([this.#table.flush(), this.#timelines.flush()]);
  }

  /** What an earlier builder knew of content that is still the same is better than what this one would guess. */
  async #takeOver(): Promise<void> {
    const stored = await this.#parts.reports.reach(this.writer.fleet).all();
    this.#parts.catchUp();
    for (const key of this.#reached.keys()) {
      if (this.#memberAt(key)) this.#verdicts.open(key);
      else this.#reached.delete(key);
    }
    for (const [key, { sighting, ...awaited }] of this.#awaited) {
      const row = stored.get(key);
      if (row && row.hash === this.#memberAt(key)?.hash) {
        const { hash, revision, timeline } = row;
        this.#reached.set(key, { hash, revision, change: timeline && { timeline } });
        this.#awaited.delete(key);
      } else if (
        !row &&
        sighting?.listed &&
        this.#parts.clock.toHub(now()) - sighting.observedAt > RECENT_MS
      ) {
        this.#awaited.set(key, { ...awaited, sighting: undefined });
      }
    }
    this.#table.doubt();
    this.#isOwner = true;
  }

  #settle(key: string, { touched, sighting }: Awaited, settlement: Settlement): void {
    this.#awaited.delete(key);
    this.#table.touch(key);
    if (this.writer.steward.holds.get(key)) return void this.#reached.delete(key);
    const change = sighting && {
      timeline: this.#timelineOf(sighting, touched ? settlement : undefined),
    };
    if (change) this.#timelines.follow(change);
    const known = this.#memberAt(key);
    if (known)
      this.#reached.set(key, {
        hash: known.hash,
        revision: settlement.revision,
        change: change ?? this.#reached.get(key)?.change,
      });
    else this.#reached.delete(key);
  }

  #timelineOf(timeline: Sighting, settlement: Settlement | undefined): Timeline {
    const { clock } = this.#parts;
    const unchanged = {
      ...timeline,
      fleet: this.writer.fleet,
      linkedTraceId: "",
      committedAt: 0,
      revision: 0,
      pushes: [],
    };
    if (!settlement?.commit) return unchanged;
    const { commit, revision, at } = settlement;
    const committedIn = parseTraceparent(commit.traceparent)?.traceId ?? "";
    return {
      ...unchanged,
      linkedTraceId: committedIn === timeline.traceId ? "" : committedIn,
      builtAt: clock.toHub(commit.builtAt),
      committedAt: clock.toHub(at),
      revision,
    };
  }

  #memberAt(key: string): KnownObject | undefined {
    const known = this.#parts.objects.get(key);
    return known?.fleets.includes(this.writer.fleet) ? known : undefined;
  }

  #rowOf(key: string): Reach | undefined {
    const reached = this.#reached.get(key);
    if (!reached) return undefined;
    const resources = this.#parts.objects.resourcesOf(key, this.writer.fleet);
    return { hash: reached.hash, revision: reached.revision, resources, timeline: reached.change?.timeline };
  }
}
