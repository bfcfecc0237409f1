import {
  durationsOf,
  type FleetReport,
  type Posted,
  type Push,
  type Reports,
  SILENT_AFTER_MS,
  type Timeline,
} from "@chancery/store";
import { now } from "@chancery/telemetry";

const MAX_FOLLOWED = 1_024;
const MAX_FED_AT_ONCE = 200;
/** An edge that holds the fleet reports within the first. A proxy that lags is waited for until the second. */
const FOLLOW_FOR_MS = { atLeast: 1_000, atMost: 15 * 60_000 };

/** Shared with whoever stores the timeline, which is replaced as it grows. */
export interface Followed {
  timeline: Timeline;
}

/** Adds to one fleet's changes what its edges report of them, until every proxy has answered. */
export class Timelines {
  readonly #reports: Reports;
  readonly #measure: (hop: string, milliseconds: number) => void;
  /** By revision. */
  readonly #open = new Map<number, { since: number; pushes: Map<string, Push>; changes: Followed[] }>();
  #unfed = new Set<Followed>();

  constructor(reports: Reports, measure: (hop: string, milliseconds: number) => void) {
    this.#reports = reports;
    this.#measure = measure;
  }

  /** How many revisions are being followed. */
  get size(): number {
    return this.#open.size;
  }

  /** Whether answers are likely to come at any moment. */
  get isBusy(): boolean {
    return [...this.#open.values()].some(({ since }) => now() - since < 2 * FOLLOW_FOR_MS.atLeast);
  }

  follow(change: Followed): void {
    const { revision } = change.timeline;
    this.#toFeed(change);
    if (revision === 0) return;
    if (this.#open.get(revision)?.changes.push(change)) return;
    this.#open.set(revision, { since: now(), pushes: new Map(), changes: [change] });
  }

  /** Gives the keys of the objects whose timelines grew. */
  advance(reports: readonly Posted<FleetReport>[]): string[] {
    const grown = new Set<number>();
    for (const push of reports.flatMap(({ notice }) => notice.pushes)) {
      const pushes = this.#open.get(push.revision)?.pushes;
      const known = pushes?.get(push.edge);
      if (!pushes || (known && answersOf(known) === answersOf(push))) continue;
      pushes.set(push.edge, push);
      grown.add(push.revision);
    }

    const keys: string[] = [];
    const live = reports.filter(({ ageMs }) => ageMs < SILENT_AFTER_MS);
    for (const [revision, { since, pushes, changes }] of this.#open) {
      for (const change of grown.has(revision) ? changes : []) {
        change.timeline = { ...change.timeline, pushes: [...pushes.values()] };
        this.#toFeed(change);
        keys.push(change.timeline.object);
      }
      const age = now() - since;
      const isAnswered =
        live.every(({ notice }) => notice.revision >= revision) &&
        [...pushes.values()].every(({ streams, accepted, refused }) => accepted + refused >= streams);
      const isOver = (isAnswered && age > FOLLOW_FOR_MS.atLeast) || age > FOLLOW_FOR_MS.atMost;
      if (isOver || this.#open.size > MAX_FOLLOWED) this.#close(revision, changes);
    }
    return keys;
  }

  async flush(): Promise<void> {
    const rows = Array.from(this.#unfed, ({ timeline }) => {
      const { traceId, object, fleet, observedAt } = timeline;
      return { id: `${traceId} ${object} ${fleet} ${observedAt}`, at: observedAt, row: timeline };
    });
    this.#unfed = new Set();
    for (const feed of ["configuration", "endpoints"] as const) {
      const own = rows.filter(({ row }) => row.object.includes("/EndpointSlice/") === (feed === "endpoints"));
      if (own.length > 0) await this.#reports.changes(feed).put(own);
    }
  }

  /** The feed is a sample under a flood. Each object's own latest change is always kept. */
  #toFeed(change: Followed): void {
    if (this.#unfed.size < MAX_FED_AT_ONCE) this.#unfed.add(change);
  }

  #close(revision: number, changes: readonly Followed[]): void {
    this.#open.delete(revision);
    for (const { timeline } of changes.filter(({ timeline }) => !timeline.listed)) {
      for (const [hop, milliseconds] of Object.entries(durationsOf(timeline)))
        this.#measure(hop, milliseconds);
    }
  }
}

const answersOf = ({ streams, accepted, refused }: Push): string => `${streams} ${accepted} ${refused}`;
