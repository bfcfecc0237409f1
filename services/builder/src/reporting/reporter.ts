import type { Bus } from "@chancery/bus";
import type { ProxiesVerdict } from "@chancery/gateway-api";
import { Worker } from "@chancery/lifecycle";
import { describeRef, keyOf } from "@chancery/model";
import type { Store } from "@chancery/store";
import type { Telemetry } from "@chancery/telemetry";
import type { Arrival, Cluster } from "../cluster.ts";
import type { FleetWriter } from "../fleet-writer.ts";
import type { BuildChanges } from "../graph.ts";
import { complaintsIn } from "../problems.ts";
import { ClusterReporter, statusFleetsOf } from "./cluster-reporter.ts";
import { reportOn } from "./descriptions.ts";
import { FleetTracker } from "./fleet-tracker.ts";
import { type KnownObject, KnownObjects, type ObjectChange } from "./known-objects.ts";
import { exportGauges } from "./metrics.ts";
import { Presence, type SelfKnowledge } from "./presence.ts";

export interface ReporterParts extends SelfKnowledge {
  readonly id: string;
  readonly bus: Bus;
  readonly store: Store;
  readonly telemetry: Telemetry;
  readonly clusters: ReadonlyMap<string, Cluster>;
}

export interface Build {
  readonly arrivals: readonly Arrival[];
  readonly changes: BuildChanges;
  /** By fleet, for those whose resources changed. */
  readonly tickets: ReadonlyMap<string, number>;
  readonly builtAt: number;
}

/** Long enough for the change itself to have reached the proxies. */
const DEFER_MS = 25;
/** Describing a first build takes seconds, in which its commit would wait. */
const DEFER_PER_RESOURCE_MS = 0.2;
/** An edge tells of a delivery for 3 s, and its timeline must have begun by then. */
const MAX_DEFER_MS = 1_000;

const serialOf = (known: KnownObject | undefined) =>
  known?.object?.kind === "Secret" ? known.object.certificate.serial : undefined;

/** The way back: statuses, the hub's tables, timelines and metrics. None of it is on a change's own path. */
export class Reporter {
  readonly #parts: ReporterParts;
  readonly #objects = new KnownObjects();
  readonly #reporters = new Map<string, ClusterReporter>();
  readonly #trackers = new Map<string, FleetTracker>();
  readonly #presence: Presence;
  readonly #reader: Worker;
  readonly #writer: Worker;
  readonly #measure: (hop: string, milliseconds: number) => void;
  readonly #countRotation: (labels: { cluster: string }, by?: number) => void;
  #builds: Build[] = [];

  constructor(parts: ReporterParts) {
    const { log, metrics } = parts.telemetry;
    const observed = { ...parts, reporters: this.#reporters, trackers: this.#trackers };
    const perHop = metrics.seconds("hop", "How long each hop of a change took", ["hop"]);
    const endToEnd = metrics.seconds(
      "propagation",
      "From a watcher's first sight of a change to the last proxy's ACK",
    );
    this.#parts = parts;
    this.#presence = new Presence(observed);
    this.#measure = (hop, milliseconds) =>
      hop === "total" ? endToEnd({}, milliseconds) : perHop({ hop }, milliseconds);
    this.#countRotation = metrics.counter("certificate_rotations_total", "Certificates replaced by another", [
      "cluster",
    ]);
    exportGauges(metrics, observed);
    this.#reader = new Worker(async () => this.#readBuilds(), { task: "describe a build", log });
    this.#writer = new Worker(() => this.#writeTables(), { task: "report on objects", log, everyMs: 1_000 });
    void this.#writer.kick();
  }

  built(build: Build): void {
    this.#builds.push(build);
    const delay = DEFER_MS + build.changes.resources.length * DEFER_PER_RESOURCE_MS;
    this.#reader.kickWithin(Math.min(delay, MAX_DEFER_MS));
  }

  track(writer: FleetWriter): void {
    const { store, telemetry } = this.#parts;
    const { fleet } = writer;
    const tracker = new FleetTracker({
      writer,
      objects: this.#objects,
      reports: store.reports,
      clock: this.#presence.clock,
      log: telemetry.log.child({ fleet }),
      measure: this.#measure,
      catchUp: () => this.#readBuilds(),
      onOwned: () => {
        for (const cluster of writer.clusters) this.#reporters.get(cluster)?.outbox.doubt();
      },
      onVerdict: (known, verdict) => this.#tell(fleet, known, verdict),
    });
    this.#trackers.set(fleet, tracker);
  }

  /** A fleet has begun or ceased to hold these objects back. */
  reconsider(fleet: string, keys: readonly string[]): void {
    this.#readBuilds();
    for (const key of keys) this.#trackers.get(fleet)?.reconsider(key);
  }

  untrack(fleet: string): void {
    this.#readBuilds();
    void this.#trackers.get(fleet)?.stop();
    this.#trackers.delete(fleet);
  }

  /** Resolves when nothing more will be written of a removed cluster. */
  async forget(cluster: string): Promise<void> {
    this.#readBuilds();
    const reporter = this.#reporters.get(cluster);
    this.#reporters.delete(cluster);
    await Promise.all([reporter?.outbox.stop(), this.#writer.kick()]);
  }

  async stop(): Promise<void> {
    this.#readBuilds();
    await Promise.all(
      [this.#reader, this.#writer, this.#presence, ...this.#trackers.values()].map((part) => part.stop()),
    );
    await Promise.all([...this.#reporters.values()].map(({ outbox }) => outbox.stop()));
  }

  #readBuilds(): void {
    if (this.#builds.length === 0) return;
    for (const build of this.#builds.splice(0)) {
      for (const change of this.#objects.apply(build.arrivals, build.changes, [...build.tickets.keys()]))
        this.#note(change, build);
    }
    void this.#writer.kick();
  }

  #note(change: ObjectChange, { tickets, builtAt }: Build): void {
    const { key, before, after, arrival } = change;
    const known = after ?? before;
    const reporter = known && this.#reporterOf(known.ref.cluster);
    if (!known || !reporter) return;
    reporter.note(change);

    const sighting = arrival && this.#presence.sightingOf(key, arrival, builtAt);
    for (const fleet of new Set([...(before?.fleets ?? []), ...(after?.fleets ?? [])])) {
      this.#trackers.get(fleet)?.note(key, tickets.get(fleet), sighting);
      if (!after?.fleets.includes(fleet)) reporter.outbox.set({ fleet, key: keyOf(known.ref) }, undefined);
    }

    const [was, is] = [serialOf(before), serialOf(after)];
    if (is) this.#countRotation({ cluster: known.ref.cluster }, was && was !== is ? 1 : 0);
    const logged = complaintsIn(before?.status);
    for (const problem of complaintsIn(after?.status)) {
      if (!logged.includes(problem))
        this.#parts.telemetry.log.warn({ object: key }, `${describeRef(known.ref)}: ${problem}`);
    }
  }

  #tell(fleet: string, known: KnownObject, verdict: ProxiesVerdict): void {
    if (!statusFleetsOf(known).includes(fleet)) return;
    this.#reporters
      .get(known.ref.cluster)
      ?.outbox.set({ fleet, key: keyOf(known.ref) }, reportOn(known, this.#objects, verdict));
  }

  /** Only a cluster whose listing is complete is reported on: its tables are replaced, and unknown is not empty. */
  #reporterOf(name: string): ClusterReporter | undefined {
    const { clusters, bus, store, telemetry } = this.#parts;
    const cluster = clusters.get(name);
    if (cluster?.position && !this.#reporters.has(name)) {
      const log = telemetry.log.child({ cluster: name });
      const mayPublish = (fleet: string) => this.#mayPublish(name, fleet);
      this.#reporters.set(
        name,
        new ClusterReporter(cluster, {
          objects: this.#objects,
          bus,
          reports: store.reports,
          log,
          mayPublish,
        }),
      );
    }
    return this.#reporters.get(name);
  }

  /** A fleet's statuses are its owner's. A retired fleet has none, so any builder that is current withdraws them. */
  #mayPublish(cluster: string, fleet: string): boolean {
    if (!fleet) return this.#presence.speaksFor(cluster);
    return this.#trackers.get(fleet)?.writer.owned ?? this.#parts.busWatch.trouble === undefined;
  }

  async #writeTables(): Promise<void> {
    // The reader calls again. But after a failure, a run that did nothing would pass for a recovery.
    if (this.#builds.length > 0 && !this.#writer.failure) return;
    // Else a cluster may have a listing and no objects, and its tables would be emptied.
    this.#readBuilds();
    await Promise.all(
      Array.from(this.#parts.clusters.keys(), (name) =>
        this.#reporterOf(name)?.flush(this.#presence.speaksFor(name)),
      ),
    );
  }
}
