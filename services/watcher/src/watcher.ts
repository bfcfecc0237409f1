import type { Bus, ClusterStream } from "@chancery/bus";
import { type Service, Worker } from "@chancery/lifecycle";
import { describeRefusal, keyOf } from "@chancery/model";
import type { Sealer } from "@chancery/seal";
import type { Source, SourceChanges } from "@chancery/source";
import { now, type Telemetry, traceField } from "@chancery/telemetry";
import type { Observation } from "./epoch.ts";
import { Inheritance } from "./inheritance.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { Publisher } from "./publisher.ts";
import { type ObservedChanges, Selection } from "./selection.ts";
import { WriterTraces } from "./writer-traces.ts";

export interface WatcherOptions {
  readonly cluster: string;
  readonly source: Source;
  readonly sealer: Sealer;
  readonly bus: Bus;
  readonly telemetry: Telemetry;
}

const MAX_FILES_NAMED = 20;

/** Reads a source, checks and seals its Secrets, and publishes what changed. */
export class Watcher implements Service {
  readonly #options: WatcherOptions;
  readonly #stream: ClusterStream;
  readonly #selection = new Selection();
  readonly #inheritance = new Inheritance();
  readonly #writerTraces = new WriterTraces();
  readonly #publisher: Publisher;
  readonly #worker: Worker;
  #arrived: { at: number; changes: ObservedChanges } | undefined;
  #unreadableFiles: readonly string[] = [];
  #isListing = true;

  constructor(options: WatcherOptions) {
    const { cluster, source, bus, telemetry } = options;
    const { log, metrics } = telemetry;
    this.#options = options;
    this.#stream = bus.cluster(cluster);
    this.#publisher = new Publisher(this.#stream, telemetry, () => ({
      sourceContactAt: source.lastContact(),
      watchDelay: source.watchDelay?.() ?? 0,
      unreadableFiles: this.#unreadableFiles.slice(0, MAX_FILES_NAMED),
    }));
    this.#worker = new Worker(() => this.#process(), { task: "prepare objects", log, everyMs: 1_000 });

    metrics.gauge(
      "source_silence_seconds",
      "Time since every kind was last known to be current",
      ["cluster"],
      () => (source.lastContact() > 0 ? [[{ cluster }, (now() - source.lastContact()) / 1000]] : []),
    );
    metrics.gauge(
      "watch_delay_seconds",
      "Recent median time from a write to its watch event",
      ["cluster"],
      () => {
        const delay = source.watchDelay?.();
        return delay === undefined ? [] : [[{ cluster }, delay / 1000]];
      },
    );
    metrics.gauge("source_unreadable_files", "Files that cannot be read or parsed", ["cluster"], () => [
      [{ cluster }, this.#unreadableFiles.length],
    ]);
    metrics.gauge("published_objects", "Objects that the watcher publishes", ["cluster"], () => [
      [{ cluster }, this.#publisher.objectCount],
    ]);
    source.start((changes) => this.#receive(changes));
  }

  unreadyBecause(): string | undefined {
    return this.#options.bus.unreachableBecause() ?? this.#worker.failure ?? this.#publisher.unreadyBecause;
  }

  async stop(): Promise<void> {
    await this.#options.source.stop();
    await this.#worker.stop();
    await this.#publisher.stop();
  }

  #receive({ upserts, deletions, unreadableFiles }: SourceChanges): void {
    this.#arrived ??= { at: now(), changes: new Map() };
    for (const record of upserts) {
      this.#arrived.changes.set(keyOf(record.ref), record);
      this.#inheritance.forget(keyOf(record.ref));
    }
    for (const ref of deletions) this.#arrived.changes.set(keyOf(ref), undefined);
    this.#writerTraces.observe(upserts, deletions);
    this.#unreadableFiles = unreadableFiles;
    void this.#worker.kick();
  }

  async #process(): Promise<void> {
    if (!this.#arrived) return;
    // Until the bus has answered, its limit on a record's size is not known.
    if (this.#isListing) await this.#stream.ensure();
    const { at, changes } = this.#arrived;
    const published = this.#isListing
      ? await this.#inheritance.claim(this.#stream, changes, this.#unreadableFiles)
      : [];
    this.#inheritance.release(changes, this.#unreadableFiles);
    this.#arrived = undefined;
    const parents = this.#writerTraces.take();

    const prepared = await this.#prepare(this.#selection.apply(changes, published));
    this.#publisher.submit(this.#trace(prepared, at, parents));
    this.#isListing = false;
  }

  async #prepare(changes: ObservedChanges): Promise<Map<string, Prepared | undefined>> {
    const { cluster, sealer, telemetry } = this.#options;
    const preparation = { cluster, sealer, maxRecordBytes: this.#stream.maxRecordBytes };
    const news = new Map<string, Prepared | undefined>();
    for (const [key, observed] of changes) {
      const prepared = observed && (await prepare(observed, preparation));
      if (!this.#publisher.isNews(key, prepared)) continue;
      news.set(key, prepared);
      if (observed && prepared?.refusal) {
        telemetry.log.warn(
          { object: key, file: observed.file },
          describeRefusal(observed.ref, prepared.refusal),
        );
      }
    }
    return news;
  }

  /** Begins a trace for each change, or joins its writer's. The whole first listing has one of its own. */
  #trace(
    changes: ReadonlyMap<string, Prepared | undefined>,
    observedAt: number,
    parents: ReadonlyMap<string, string>,
  ): Map<string, Observation> {
    const { cluster, source, telemetry } = this.#options;
    const watchDelay = this.#isListing ? 0 : (source.watchDelay?.() ?? 0);
    const observe = (object: string, message: string): string => {
      const attributes = { "chancery.cluster": cluster, "chancery.object": object };
      const span = telemetry.tracer.span("observe", {
        parent: parents.get(object),
        start: observedAt,
        attributes,
      });
      span.end();
      telemetry.log.info({ object, ...traceField(span.traceparent) }, message);
      return span.traceparent;
    };
    const listing = this.#isListing ? observe("*", "listed the source") : undefined;
    return new Map(
      [...changes].map(([key, prepared]) => {
        const traceparent = listing ?? observe(key, prepared ? "observed a change" : "observed a deletion");
        return [key, { prepared, observedAt, traceparent, watchDelay }];
      }),
    );
  }
}
