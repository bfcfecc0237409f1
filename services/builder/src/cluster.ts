import type { Bus, ClusterMessage } from "@chancery/bus";
import { equal } from "@chancery/incremental";
import { Worker } from "@chancery/lifecycle";
import {
  comparePositions,
  HOLDABLE_KINDS,
  keyOf,
  kindIn,
  ORIGIN,
  type Position,
  type PublishedRecord,
  parseKey,
  parseRecord,
} from "@chancery/model";
import type { BuilderMemory } from "@chancery/store";
import { type Logger, now } from "@chancery/telemetry";
import { AcceptedForms } from "./accepted-forms.ts";
import type { ObjectWrite } from "./graph.ts";
import { type Batch, Mirror, type Received, type Updates } from "./mirror.ts";
import { WatcherClock } from "./reporting/watcher-clock.ts";
import type { LoggedChange } from "./safety/change-log.ts";
import { Secrets } from "./succession/secrets.ts";

/** A change to one object. Its `record` is what to build from, which for a refused object may be an older form. */
export interface Arrival extends ObjectWrite {
  /** What the source holds. For a deleted Secret that is still served, only the refusal that says so. */
  readonly published: PublishedRecord | undefined;
  /** Undefined when no message caused it: a listing implied a deletion, a deadline passed, or it was remembered. */
  readonly update: Received | undefined;
  /** It is part of the first listing that this builder read, and so perhaps no change at all. */
  readonly listed: boolean;
}

export interface ClusterParts {
  readonly bus: Bus;
  readonly memory: BuilderMemory;
  readonly log: Logger;
  /** How long a deleted Secret is still served. */
  readonly secretGraceMs?: number | undefined;
  /** By fingerprint. It is another set whenever it may have changed. */
  readonly blockedKeys?: () => ReadonlySet<string>;
  /** The first listing differs from what earlier builders had read. */
  readonly onMissed?: (changes: readonly LoggedChange[]) => void;
  /** Whether every fleet that might hold a cluster's changes has been committed up to a position. */
  readonly isJudged?: (cluster: string, position: Position) => boolean;
  /** There may be something to take. */
  readonly onProgress: () => void;
}

/** A stream that has brought no update for this long is not about to bring what is missing. */
export const STREAM_PATIENCE_MS = 3_000;

/** A change that alters no fleet is never committed. */
const JUDGED_WITHIN_MS = 30_000;

const MAX_KINDS_WARNED_OF = 32;

/** Turns one cluster's stream into writes for the graph, once a complete listing is in, or else its stored memory. */
export class Cluster {
  readonly name: string;
  readonly clock = new WatcherClock();
  readonly mirror = new Mirror();
  /** What the graph has been given. Undefined while the cluster is unknown. */
  position: Position | undefined;
  readonly #parts: ClusterParts;
  readonly #accepted: AcceptedForms;
  readonly #secrets: Secrets;
  readonly #worker: Worker;
  readonly #doubts = { raised: 0, settled: 0 };
  readonly #unknownKinds = new Set<string>();
  #isNowhere = false;
  #reach = ORIGIN;
  #heardAt = now();
  #updatedAt = performance.now();
  /** Whose messages the mirror holds. Empty once some were ignored. */
  #uid: string | undefined;
  #remembered: Awaited<ReturnType<BuilderMemory["recall"]>>;

  constructor(name: string, parts: ClusterParts) {
    const { memory, log, onProgress, secretGraceMs } = parts;
    this.name = name;
    this.#parts = parts;
    this.#accepted = new AcceptedForms(name, memory, log, () => {
      this.mirror.require(this.#accepted.recalledAt ?? ORIGIN);
      onProgress();
    });
    this.#secrets = new Secrets(this.#accepted, onProgress, secretGraceMs, parts.blockedKeys);
    this.#worker = new Worker(() => this.consultMemory(), {
      task: "read the builders' memory",
      log,
      everyMs: 500,
    });
    void this.#worker.kick();
  }

  /** Since the watcher's last good heartbeat, and how long it had by then not heard from its source. */
  get silence(): { watcherSilence: number; sourceSilence: number } {
    const { sentAt = 0, sourceContactAt = 0 } = this.mirror.heartbeat ?? {};
    return { watcherSilence: now() - this.#heardAt, sourceSilence: Math.max(0, sentAt - sourceContactAt) };
  }

  /** Updates were skipped, so what stands in for a refused object may not be its last good form. */
  get isInDoubt(): boolean {
    return this.#doubts.settled < this.#doubts.raised || this.#accepted.hasCorrections;
  }

  /** It has not been built, and its stream or the memory may yet bring it. */
  get isArriving(): boolean {
    return !this.position && !this.#isNowhere;
  }

  receive(message: ClusterMessage, caughtUp: boolean, uid: string): void {
    const { bus, log, onProgress } = this.#parts;
    if (uid !== (this.#uid ?? uid)) this.mirror.startOver(this.#accepted.published.keys());
    this.#uid = uid;
    if (message.type === "update") {
      this.#updatedAt = performance.now();
      this.mirror.update({ ...message, receivedAt: now() }, caughtUp);
    } else {
      const last = this.mirror.heartbeat;
      const above = this.mirror.vouch(message, caughtUp);
      // Reading a stream again repeats the last heartbeat of a watcher that may be long dead.
      if (this.mirror.heartbeat?.sentAt !== last?.sentAt) {
        this.#heardAt = now();
        this.clock.sample(message, this.#heardAt);
      }
      if (above) {
        log.warn("the stream does not hold what the watcher has; asking for a new listing");
        bus.requestRepublish(this.name, above, uid);
      }
    }
    onProgress();
  }

  /** One of its messages was not let in, so nothing more is believed before a complete listing. */
  missed(): void {
    this.#uid &&= "";
  }

  /** What has arrived, and what the passing of time has changed. */
  take(): Arrival[] {
    const listed = !this.position;
    if (!this.#accepted.recalledAt) return [];
    const taken = this.mirror.take();
    const remembered = !taken && this.#remembered;
    this.#remembered = undefined;
    if (remembered && this.#lacks(remembered.position)) return this.#restore(remembered, listed);
    if (!taken && listed) return [];

    const { published } = this.#accepted;
    const records = new Map(this.#accepted.takeCorrected().map((key) => [key, published.get(key)]));
    for (const [key, update] of taken?.updates ?? []) {
      const ref = parseKey(key);
      if (!ref && update?.hash) this.#warnOfKindIn(key);
      records.set(key, ref && update?.hash ? parseRecord(ref, update.record) : undefined);
    }
    if (listed && taken) this.#reportMissed(this.#missedIn(records, taken), taken.position);
    const arrivals = this.#resolve(records, listed, taken?.updates);
    if (listed) this.#parts.log.info({ objects: arrivals.length }, "has a complete listing of a cluster");
    if (taken) {
      const [from, to] = [this.#reach, taken.reach];
      const hasGap = to.epoch !== from.epoch || to.sequence - from.sequence > taken.updates.size;
      if (hasGap && this.#accepted.holdsBack) this.#doubts.raised++;
      [this.position, this.#reach] = [taken.position, to];
      this.#accepted.reached(to);
    }
    return arrivals;
  }

  /** The writes that take all of it out of the graph. */
  deletions(): Arrival[] {
    const gone = {
      cluster: this.name,
      record: undefined,
      published: undefined,
      update: undefined,
      listed: false,
    };
    return [...this.#accepted.keys()].flatMap((key) => parseKey(key) ?? []).map((ref) => ({ ...gone, ref }));
  }

  /** Looks for what other builders know and the stream does not hold. What it finds is there to take. */
  async consultMemory(): Promise<void> {
    const { memory, onProgress } = this.#parts;
    const { raised } = this.#doubts;
    await this.#accepted.correct();
    this.#doubts.settled = Math.max(this.#doubts.settled, raised);
    if (!this.#isStuck) return;
    const stored = await memory.recall(this.name, []);
    this.#isNowhere = this.#isStuck && !(stored && this.#lacks(stored.position));
    if (!stored || !this.#lacks(stored.position)) return;
    this.#remembered = await memory.recall(this.name);
    onProgress();
  }

  async stop(): Promise<void> {
    this.#secrets.stop();
    await Promise.all([this.#worker.stop(), this.#accepted.stop()]);
  }

  get #isStuck(): boolean {
    const isBehind = !this.position || comparePositions(this.position, this.mirror.floor) < 0;
    return isBehind && performance.now() - this.#updatedAt > STREAM_PATIENCE_MS;
  }

  /** The memory alone shows what they changed from, so a builder that starts next must still find it. */
  #reportMissed(changes: readonly LoggedChange[], position: Position): void {
    const { onMissed, isJudged } = this.#parts;
    if (changes.length === 0) return;
    onMissed?.(changes);
    const until = performance.now() + JUDGED_WITHIN_MS;
    this.#accepted.maySave = () => performance.now() > until || (isJudged?.(this.name, position) ?? true);
  }

  #missedIn(
    listing: ReadonlyMap<string, PublishedRecord | undefined>,
    { updates, reach }: Batch,
  ): LoggedChange[] {
    const remembered = [...this.#accepted.recalledKeys];
    if (remembered.length === 0) return [];
    return [...new Set([...remembered, ...listing.keys()])].flatMap((key) => {
      const record = listing.get(key);
      if (record?.refusal || !HOLDABLE_KINDS.some((kind) => kind === kindIn(key))) return [];
      const object = this.#accepted.get(key)?.object;
      if (equal(object, record?.object)) return [];
      const position = updates.get(key)?.position ?? reach;
      return {
        key: `${this.name}/${key}`,
        cluster: this.name,
        before: object && { object },
        position,
        fleets: undefined,
      };
    });
  }

  #warnOfKindIn(key: string): void {
    const [kind = ""] = key.split("/");
    if (this.#unknownKinds.has(kind) || this.#unknownKinds.size >= MAX_KINDS_WARNED_OF) return;
    this.#unknownKinds.add(kind);
    this.#parts.log.warn({ kind }, "ignoring a kind that this release does not know; upgrade the builders");
  }

  #lacks(remembered: Position): boolean {
    return this.#isStuck && comparePositions(remembered, this.mirror.floor) >= 0;
  }

  #restore(memory: { position: Position; accepted: Map<string, string> }, listed: boolean): Arrival[] {
    const arrivals = this.#resolve(this.#accepted.restore(memory.accepted), listed);
    this.#parts.log.warn(
      { objects: arrivals.length },
      "built a cluster from memory, since NATS lacks its latest state",
    );
    this.position = memory.position;
    this.#accepted.reached(memory.position);
    this.mirror.startOver(this.#accepted.published.keys());
    this.mirror.require(memory.position);
    return arrivals;
  }

  #resolve(records: Map<string, PublishedRecord | undefined>, listed: boolean, updates?: Updates): Arrival[] {
    const changes = Array.from(records).flatMap(([key, published]) => {
      const ref = parseKey(key);
      if (ref) this.#accepted.note(key, published, updates?.get(key)?.position);
      return ref ? { ref, published } : [];
    });
    const others = changes
      .filter(({ ref }) => ref.kind !== "Secret")
      .map(({ ref, published }) => ({ ref, published, record: this.#accepted.resolve(ref, published) }));
    const secrets = this.#secrets.resolve(
      changes.filter(({ ref }) => ref.kind === "Secret"),
      others,
    );
    return [...secrets, ...others].map((change) => ({
      ...change,
      cluster: this.name,
      update: updates?.get(keyOf(change.ref)),
      listed,
    }));
  }
}
