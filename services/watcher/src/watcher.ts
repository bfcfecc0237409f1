import { setImmediate as yieldToEvents } from "node:timers/promises";
import { type Bus, type ClusterStream, DIRECTORY_UID, MAX_FILES_NAMED } from "@chancery/bus";
import { type Service, Worker } from "@chancery/lifecycle";
import { keyOf } from "@chancery/model";
import type { Sealer } from "@chancery/seal";
import { type Leadership, type Source, type SourceChanges, UNCONTESTED } from "@chancery/source";
import { now, type Telemetry } from "@chancery/telemetry";
import { Backlog } from "./backlog.ts";
import type { Unknowns } from "./epoch.ts";
import { exportGauges } from "./gauges.ts";
import { uidIn } from "./identity.ts";
import { Inheritance } from "./inheritance.ts";
import { Observations } from "./observations.ts";
import { prepare } from "./prepare.ts";
import { Publisher } from "./publisher.ts";
import { Retention } from "./retention.ts";
import { type ObservedChanges, Selection } from "./selection.ts";
import { WriterTraces } from "./writer-traces.ts";

export interface WatcherOptions {
  readonly cluster: string;
  readonly source: Source;
  /** Without one, it always leads. */
  readonly leadership?: Leadership;
  /** For a bus that stays in this process: its builder may ask for a Secret that was never published. */
  readonly sharesAnySecret?: boolean;
  readonly sealer: Sealer;
  readonly bus: Bus;
  readonly telemetry: Telemetry;
}

const NOTHING_UNKNOWN: Unknowns = { unreadableFiles: [], unreadableKinds: [] };

/** Reads a source, checks and seals its Secrets, and publishes what changed. A standby does all but the last. */
export class Watcher implements Service {
  readonly #options: Required<WatcherOptions>;
  readonly #selection = new Selection();
  readonly #retention: Retention;
  readonly #inheritance = new Inheritance();
  readonly #writerTraces = new WriterTraces();
  readonly #observations: Observations;
  readonly #backlog: Backlog;
  readonly #worker: Worker;
  #sealer: Sealer;
  /** Secrets that are sealed to an earlier key. They wait for all else. */
  #toReseal = new Set<string>();
  #uid = DIRECTORY_UID;
  /** Undefined until the source has been listed. */
  #stream: ClusterStream | undefined;
  /** Undefined until that listing has been prepared. */
  #publisher: Publisher | undefined;
  #arrived: { observedAt: number; since: number; changes: ObservedChanges } | undefined;
  #absentKinds: readonly string[] = [];
  #unknowns = NOTHING_UNKNOWN;
  /** A mended file or kind stays here until its objects are out. Any sooner, a builder would take them for deleted. */
  #unpublished = NOTHING_UNKNOWN;

  constructor(options: WatcherOptions) {
    const { cluster, source, sealer, bus, telemetry } = options;
    this.#options = { leadership: UNCONTESTED, sharesAnySecret: false, ...options };
    this.#sealer = sealer;
    this.#observations = new Observations(options);
    const limits = bus.cluster(cluster);
    this.#backlog = new Backlog({
      prepare: (observed) =>
        prepare(observed, { cluster, sealer: this.#sealer, maxRecordBytes: limits.maxRecordBytes }),
      isPublished: (key) => this.#observations.live.has(key),
    });
    const { log } = telemetry;
    this.#worker = new Worker(() => this.#process(), { task: "prepare objects", log, everyMs: 1_000 });
    this.#retention = new Retention(this.#options, this.#selection, () => void this.#worker.kick());
    exportGauges(telemetry, cluster, source, {
      unreadableFiles: () => this.#unknowns.unreadableFiles.length,
      unreadableKinds: () => this.#unknowns.unreadableKinds.length,
      objects: () => this.#observations.live.size,
      waitingSecrets: () => this.#waitingSecrets,
      isPublishing: () => this.#publisher?.isPublishing ?? false,
    });
    this.#options.leadership.observe();
    source.start((changes) => this.#receive(changes));
  }

  /** Seals every Secret again, if this key is a new one. */
  sealTo(sealer: Sealer): void {
    if (sealer.keyId === this.#sealer.keyId) return;
    this.#sealer = sealer;
    this.#toReseal = new Set(this.#selection.secretKeys());
    this.#options.telemetry.log.info(
      { keyId: sealer.keyId, secrets: this.#toReseal.size },
      "sealing to a new key",
    );
    void this.#worker.kick();
  }

  unreadyBecause(): string | undefined {
    const { bus, leadership } = this.#options;
    const failure = bus.unreachableBecause() ?? this.#worker.failure;
    if (failure || !this.#publisher) return failure ?? "the source has not been listed yet";
    return leadership.unreadyBecause() ?? this.#publisher.unreadyBecause;
  }

  async stop(): Promise<void> {
    await this.#options.source.stop();
    await Promise.all([this.#worker.stop(), this.#retention.stop()]);
    await this.#publisher?.stop();
    await this.#options.leadership.stop();
  }

  get #waitingSecrets(): number {
    return this.#backlog.secretCount + this.#toReseal.size;
  }

  #receive({
    upserts,
    deletions,
    unreadableFiles,
    unreadableKinds = [],
    absentKinds = [],
  }: SourceChanges): void {
    this.#arrived ??= { observedAt: now(), since: performance.now(), changes: new Map() };
    for (const record of upserts) {
      this.#arrived.changes.set(keyOf(record.ref), record);
      this.#inheritance.forget(keyOf(record.ref));
    }
    for (const ref of deletions) this.#arrived.changes.set(keyOf(ref), undefined);
    this.#writerTraces.observe(upserts, deletions);
    this.#absentKinds = absentKinds;
    this.#unknowns = { unreadableFiles, unreadableKinds };
    this.#unpublished = {
      unreadableFiles: [...new Set([...this.#unpublished.unreadableFiles, ...unreadableFiles])],
      unreadableKinds: [...new Set([...this.#unpublished.unreadableKinds, ...unreadableKinds])],
    };
    void this.#worker.kick();
  }

  /** One Secret a run, so that no other change waits for more than that. */
  async #process(): Promise<void> {
    const isBusy = this.#waitingSecrets > 0;
    await this.#admit();
    if (!this.#stream) return;
    await this.#reviewRetention();
    // Otherwise what came with a Secret goes out with it.
    if (isBusy) this.#release(this.#stream);
    if (this.#backlog.secretCount === 0) await this.#resealOne();
    await this.#backlog.advance();
    this.#release(this.#stream);
    if (this.#waitingSecrets === 0) return;
    await yieldToEvents();
    void this.#worker.kick();
  }

  #release(stream: ClusterStream): void {
    const batch = this.#backlog.take();
    if (!batch) return;
    if (!this.#arrived && this.#backlog.secretCount === 0) this.#unpublished = this.#unknowns;
    const news = this.#observations.record(batch);
    if (this.#publisher) this.#publisher.publish(news);
    else this.#startPublishing(stream);
  }

  async #admit(): Promise<void> {
    if (!this.#arrived) return;
    const { changes, ...times } = this.#arrived;
    const published = await this.#identify(changes);
    this.#inheritance.release(changes, this.#unknowns);
    this.#arrived = undefined;
    const parents = this.#writerTraces.take();
    const selected = [...this.#retention.amend(this.#selection.apply(changes, published))];
    await this.#backlog.add(
      new Map(selected.map(([key, observed]) => [key, { observed, ...times, parent: parents.get(key) }])),
    );
  }

  async #reviewRetention(): Promise<void> {
    const changes = [...this.#retention.amend(new Map())];
    const times = { observedAt: now(), since: performance.now() };
    if (changes.length > 0)
      await this.#backlog.add(new Map(changes.map(([key, observed]) => [key, { observed, ...times }])));
  }

  /** Opens the stream, at first and when the cluster was rebuilt. Gives the Secrets that a predecessor published. */
  async #identify(changes: ObservedChanges): Promise<string[]> {
    const uid = uidIn(changes) ?? this.#uid;
    if (this.#stream && uid === this.#uid) return [];
    await this.#publisher?.stop();
    this.#publisher = undefined;
    const stream = this.#options.bus.cluster(this.#options.cluster, uid);
    // Until the bus has answered, its limit on a record's size is not known.
    await stream.ensure();
    const published = this.#stream ? [] : await this.#inheritance.claim(stream, changes, this.#unknowns);
    if (!this.#stream) await this.#retention.resume(stream);
    [this.#stream, this.#uid] = [stream, uid];
    return published;
  }

  async #resealOne(): Promise<void> {
    const [key] = this.#toReseal;
    if (key === undefined) return;
    this.#toReseal.delete(key);
    const observed = this.#selection.secret(key);
    if (observed)
      await this.#backlog.add(new Map([[key, { observed, observedAt: now(), since: performance.now() }]]));
  }

  /** Only now does it stand for election, so that a replica that is still cold takes the Lease from nobody. */
  #startPublishing(stream: ClusterStream): void {
    const { cluster, source, leadership, telemetry } = this.#options;
    this.#publisher = new Publisher({
      identity: { cluster, uid: this.#uid },
      stream,
      leadership,
      telemetry,
      objects: this.#observations.live,
      currentUpTo: () => Math.min(this.#backlog.oldest, this.#arrived?.since ?? performance.now()),
      vitals: () => ({
        sourceContactAt: source.lastContact(),
        watchDelay: source.watchDelay?.() ?? 0,
        unreadableFiles: this.#unpublished.unreadableFiles.slice(0, MAX_FILES_NAMED),
        unreadableKinds: this.#unpublished.unreadableKinds,
        absentKinds: this.#absentKinds,
      }),
    });
    leadership.start(() => this.#publisher?.wake());
  }
}
