import { Worker } from "@chancery/lifecycle";
import {
  comparePositions,
  keyOf,
  kindIn,
  type ObjectRef,
  ORIGIN,
  type Position,
  type PublishedObject,
  type PublishedRecord,
  parseKey,
  standInFor,
} from "@chancery/model";
import type { BuilderMemory } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { type Accepted, formatRow, parseRow, publishedIn } from "./memory-row.ts";

export type { Accepted };

const CHECK_EVERY_MS = 1_000;
/** They change far more often than anything else, and so are saved several at a time. */
const SAVE_ENDPOINTS_WITHIN_MS = 100;

/**
 * The last accepted form of each of a cluster's objects, which stands in while the object is refused.
 * Each is stored as it arrives, since the refusal may come while no builder runs.
 */
export class AcceptedForms {
  /** What the source holds, as far as it has been resolved. */
  readonly published = new Map<string, PublishedRecord>();
  /** Where the stored memory stood. Undefined until it has been read. */
  recalledAt: Position | undefined;
  /** While this is false, the stored memory stays as it is. */
  maySave = (): boolean => true;
  readonly #cluster: string;
  readonly #memory: BuilderMemory;
  readonly #onNews: () => void;
  readonly #worker: Worker;
  readonly #forms = new Map<string, Accepted>();
  /** Where each form was published. */
  readonly #since = new WeakMap<PublishedObject, Position>();
  /** The objects whose published form is not the accepted one. Only for these does the past matter. */
  readonly #heldBack = new Set<string>();
  #corrected: string[] = [];
  /** What the store held, until the next listing has taken what it needs. */
  #recalled: ReadonlyMap<string, string> | undefined;
  #unsaved = new Set<string>();
  #position: Position | undefined;
  #savedAt: Position | undefined;

  /** `onNews` says that the memory has been read, or that there are corrections to take. */
  constructor(cluster: string, memory: BuilderMemory, log: Logger, onNews: () => void) {
    this.#cluster = cluster;
    this.#memory = memory;
    this.#onNews = onNews;
    const job = () => (this.recalledAt ? this.#save() : this.#recall());
    this.#worker = new Worker(job, { task: "keep the accepted objects", log, everyMs: CHECK_EVERY_MS });
    void this.#worker.kick();
  }

  /** The keys of what an earlier builder remembered. Empty after the first listing. */
  get recalledKeys(): Iterable<string> {
    return this.#recalled?.keys() ?? [];
  }

  get holdsBack(): boolean {
    return this.#heldBack.size > 0;
  }

  get hasCorrections(): boolean {
    return this.#corrected.length > 0;
  }

  /** Of every object that is published or still served. */
  keys(): Set<string> {
    return new Set([...this.#forms.keys(), ...this.#heldBack]);
  }

  get(key: string): Accepted | undefined {
    return this.#forms.get(key) ?? this.#acceptedIn(key, this.#recalled?.get(key));
  }

  /** Comes before `set` or `resolve`. Undefined is a deletion. */
  note(key: string, record: PublishedRecord | undefined, position: Position | undefined): void {
    if (record?.refusal || this.published.get(key)?.refusal) this.#unsaved.add(key);
    if (record?.object && position) this.#since.set(record.object, position);
    if (record) this.published.set(key, record);
    else this.published.delete(key);
  }

  set(key: string, accepted: Accepted | undefined): void {
    const [before, published] = [this.#forms.get(key), this.published.get(key)];
    if (accepted?.object !== before?.object || accepted?.withdrawAt !== before?.withdrawAt)
      this.#unsaved.add(key);
    if (accepted) this.#forms.set(key, accepted);
    else this.#forms.delete(key);
    if (published?.refusal || published?.object !== accepted?.object) this.#heldBack.add(key);
    else this.#heldBack.delete(key);
  }

  /** Gives the record to build from. Undefined is a deletion. */
  resolve(ref: ObjectRef, record: PublishedRecord | undefined): PublishedRecord | undefined {
    const key = keyOf(ref);
    const object = record?.refusal ? this.get(key)?.object : record?.object;
    this.set(key, object && { object });
    return record && object ? { ...record, object: standInFor(record.object, object) } : record;
  }

  /** What has been resolved reaches this far. The next builder will build from nothing older. */
  reached(position: Position): void {
    this.#position = position;
    this.#recalled = undefined;
    if ([...this.#unsaved].some((key) => kindIn(key) !== "EndpointSlice")) void this.#worker.kick();
    else if (this.#unsaved.size > 0) this.#worker.kickWithin(SAVE_ENDPOINTS_WITHIN_MS);
  }

  /** The stream keeps only an object's last update, so another builder may have seen a good form that this one missed. */
  async correct(): Promise<void> {
    if (this.#heldBack.size === 0) return;
    const stored = await this.#memory.recall(this.#cluster, [...this.#heldBack]);
    for (const [key, json] of stored?.accepted ?? []) {
      const theirs = this.#acceptedIn(key, json);
      const isLater = comparePositions(this.#sinceOf(theirs), this.#sinceOf(this.#forms.get(key))) > 0;
      const isRead = comparePositions(this.#sinceOf(theirs), this.#position ?? ORIGIN) <= 0;
      if (!isLater || !isRead || !this.#heldBack.has(key)) continue;
      this.set(key, theirs);
      this.#corrected.push(key);
      this.#onNews();
    }
  }

  /** The keys that must be resolved again. */
  takeCorrected(): string[] {
    return this.#corrected.splice(0);
  }

  /** Replaces every form with what the store held, and gives what the source held then. */
  restore(rows: ReadonlyMap<string, string>): Map<string, PublishedRecord | undefined> {
    const records = new Map<string, PublishedRecord | undefined>();
    for (const key of this.keys()) records.set(key, undefined);
    for (const [key, json] of rows) {
      const row = parseRow(key, json);
      if (row?.accepted) this.#since.set(row.accepted.object, row.since);
      if (row) records.set(key, publishedIn(row));
    }
    this.#forms.clear();
    [this.#recalled, this.#savedAt] = [rows, undefined];
    return records;
  }

  async stop(): Promise<void> {
    if (this.#unsaved.size > 0) await this.#worker.kick();
    await this.#worker.stop();
  }

  #sinceOf(accepted: Accepted | undefined): Position {
    return (accepted && this.#since.get(accepted.object)) ?? ORIGIN;
  }

  #acceptedIn(key: string, json: string | undefined): Accepted | undefined {
    const row = json === undefined ? undefined : parseRow(key, json);
    if (row?.accepted) this.#since.set(row.accepted.object, row.since);
    return row?.accepted;
  }

  async #recall(): Promise<void> {
    const stored = await this.#memory.recall(this.#cluster);
    this.#recalled = stored?.accepted;
    this.recalledAt = stored?.position ?? ORIGIN;
    this.#onNews();
  }

  /** A whole write deletes what it does not name, and a newer release's builder may have stored other kinds. */
  async #unknownRows(): Promise<Map<string, string>> {
    const stored = await this.#memory.recall(this.#cluster);
    return new Map([...(stored?.accepted ?? [])].filter(([key]) => !parseKey(key)));
  }

  /** With nothing to save, this is how a wiped store is noticed. */
  async #save(): Promise<void> {
    if (!this.#position || !this.maySave()) return;
    const accepted: Map<string, string | undefined> = this.#savedAt ? new Map() : await this.#unknownRows();
    // From the origin, they replace nothing.
    const since = new Map(Array.from(accepted.keys(), (key) => [key, ORIGIN]));
    const [position, after] = [this.#position, this.#savedAt];
    for (const key of after ? this.#unsaved : this.keys()) {
      const form = this.#forms.get(key);
      since.set(key, this.#sinceOf(form));
      accepted.set(key, formatRow(form, this.#sinceOf(form), this.published.get(key)));
    }
    this.#unsaved = new Set();
    // Until the store says otherwise, assume that the next write must be whole.
    this.#savedAt = undefined;
    const outcome = await this.#memory.remember(this.#cluster, { position, after, accepted, since });
    if (outcome === "kept") this.#savedAt = position;
    else void this.#worker.kick();
  }
}
