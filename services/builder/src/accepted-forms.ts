import { Worker } from "@chancery/lifecycle";
import {
  keyOf,
  type ObjectRef,
  ORIGIN,
  type Position,
  type PublishedObject,
  type PublishedRecord,
  parseKey,
  parseRecord,
} from "@chancery/model";
import type { BuilderMemory } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";

const CHECK_EVERY_MS = 1_000;

export interface Accepted {
  readonly object: PublishedObject;
  /** Set for a Secret that was deleted, and is served until then. */
  readonly withdrawAt?: number;
}

/**
 * The last accepted form of each of a cluster's objects, which stands in while the object is refused.
 * Each is stored as it arrives, since the refusal may come while no builder runs.
 */
export class AcceptedForms {
  readonly #cluster: string;
  readonly #memory: BuilderMemory;
  readonly #worker: Worker;
  readonly #forms = new Map<string, Accepted>();
  /** What the store held at the start, until the first listing has taken what it needs. */
  #recalled: ReadonlyMap<string, string> | undefined;
  #unsaved = new Set<string>();
  #position: Position | undefined;
  #savedAt: Position | undefined;
  /** Where the stored memory stood. Undefined until it has been read. */
  recalledAt: Position | undefined;

  constructor(cluster: string, memory: BuilderMemory, log: Logger, onRecalled: (position: Position) => void) {
    this.#cluster = cluster;
    this.#memory = memory;
    const job = async () => (this.recalledAt ? this.#save() : onRecalled(await this.#recall()));
    this.#worker = new Worker(job, { task: "keep the accepted objects", log, everyMs: CHECK_EVERY_MS });
    void this.#worker.kick();
  }

  /** The keys of what an earlier builder remembered. Empty after the first listing. */
  get recalledKeys(): Iterable<string> {
    return this.#recalled?.keys() ?? [];
  }

  get(key: string): Accepted | undefined {
    return this.#forms.get(key) ?? this.#recalledForm(key);
  }

  set(key: string, accepted: Accepted | undefined): void {
    const before = this.#forms.get(key);
    if (accepted?.object !== before?.object || accepted?.withdrawAt !== before?.withdrawAt)
      this.#unsaved.add(key);
    if (accepted) this.#forms.set(key, accepted);
    else this.#forms.delete(key);
  }

  /** Gives the record to build from. Undefined is a deletion. */
  resolve(ref: ObjectRef, record: PublishedRecord | undefined): PublishedRecord | undefined {
    const key = keyOf(ref);
    const object = record?.refusal ? this.get(key)?.object : record?.object;
    this.set(key, object && { object });
    return record && object ? { ...record, object } : record;
  }

  /** What has been resolved reaches this far. The next builder will build from nothing older. */
  reached(position: Position): void {
    this.#position = position;
    this.#recalled = undefined;
    if (this.#unsaved.size > 0) void this.#worker.kick();
  }

  async stop(): Promise<void> {
    if (this.#unsaved.size > 0) await this.#worker.kick();
    await this.#worker.stop();
  }

  #recalledForm(key: string): Accepted | undefined {
    const [ref, json] = [parseKey(key), this.#recalled?.get(key)];
    if (!ref || !json) return undefined;
    const { object } = parseRecord(ref, json);
    return object && { object, withdrawAt: Number(JSON.parse(json).withdrawAt) || undefined };
  }

  async #recall(): Promise<Position> {
    const stored = await this.#memory.recall(this.#cluster);
    this.#recalled = stored?.accepted;
    this.recalledAt = stored?.position ?? ORIGIN;
    return this.recalledAt;
  }

  /** With nothing to save, this is how a wiped store is noticed. */
  async #save(): Promise<void> {
    const [position, after] = [this.#position, this.#savedAt];
    if (!position) return;
    const keys = after ? [...this.#unsaved] : [...this.#forms.keys()];
    this.#unsaved = new Set();
    const accepted = new Map(
      keys.map((key) => {
        const form = this.#forms.get(key);
        return [key, form && JSON.stringify(form)];
      }),
    );
    // Until the store says otherwise, assume that the next write must be whole.
    this.#savedAt = undefined;
    const outcome = await this.#memory.remember(this.#cluster, { position, after, accepted });
    if (outcome === "kept") this.#savedAt = position;
    else void this.#worker.kick();
  }
}
