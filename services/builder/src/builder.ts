import type { Bus } from "@chancery/bus";
import { type Service, type Stoppable, Worker } from "@chancery/lifecycle";
import type { Positions } from "@chancery/model";
import type { Cause, Store } from "@chancery/store";
import { now, type Telemetry } from "@chancery/telemetry";
import { causesFor, causesIn, traceBuild } from "./causes.ts";
import { Cluster } from "./cluster.ts";
import { FleetWriter } from "./fleet-writer.ts";
import { type BuildChanges, BuildGraph } from "./graph.ts";
import { Reporter } from "./reporting/reporter.ts";

export interface BuilderOptions {
  /** Names this builder as the owner of fleets. It must differ between runs. */
  readonly id: string;
  /** Where the proxies' listeners bind. */
  readonly bindAddress: string;
  /** How long a deleted Secret is still served. */
  readonly secretGraceMs?: number;
  readonly bus: Bus;
  readonly store: Store;
  readonly telemetry: Telemetry;
}

/** Reads every cluster, builds whatever has arrived, and hands each fleet's changes to its writer. */
export class Builder implements Service {
  readonly #options: BuilderOptions;
  readonly #graph: BuildGraph;
  readonly #clusters = new Map<string, Cluster>();
  readonly #writers = new Map<string, FleetWriter>();
  readonly #reporter: Reporter;
  readonly #following: Stoppable;
  readonly #sweeper: Worker;
  readonly #timeBuild: (labels: Record<never, string>, milliseconds: number) => void;
  #scheduled: NodeJS.Immediate | undefined;

  constructor(options: BuilderOptions) {
    const { bus, bindAddress, telemetry } = options;
    const { log, metrics } = telemetry;
    this.#options = options;
    this.#graph = new BuildGraph({ bindAddress });
    this.#timeBuild = metrics.seconds("build", "Time to build one batch of changes");
    this.#reporter = new Reporter({ ...options, clusters: this.#clusters });
    this.#sweeper = new Worker(() => this.#adoptOrphans(), {
      task: "look for deleted fleets",
      log,
      everyMs: 2_000,
    });
    void this.#sweeper.kick();
    this.#following = bus.follow((name, message, caughtUp) => this.#cluster(name).receive(message, caughtUp));
  }

  unreadyBecause(): string | undefined {
    return this.#options.bus.unreachableBecause() ?? this.#options.store.unreachableBecause();
  }

  async stop(): Promise<void> {
    await this.#following.stop();
    await this.#sweeper.stop();
    await Promise.all([...this.#clusters.values()].map((cluster) => cluster.stop()));
    clearImmediate(this.#scheduled);
    await this.#reporter.stop();
    await Promise.all([...this.#writers.values()].map((writer) => writer.stop()));
  }

  /** Waits only for the messages that have already been read off the socket. */
  #schedule(): void {
    this.#scheduled ??= setImmediate(() => {
      this.#scheduled = undefined;
      this.#build();
    });
  }

  #build(): void {
    const start = now();
    const arrivals = [...this.#clusters.values()].flatMap((cluster) => cluster.take());
    if (arrivals.length === 0) return;

    const changes = this.#graph.apply(arrivals);
    const tickets = this.#commit(
      changes,
      traceBuild(this.#options.telemetry.tracer, causesIn(arrivals), start),
    );
    this.#reporter.built({ arrivals, changes, tickets, builtAt: now() });
    this.#timeBuild({}, now() - start);
  }

  /** Gives each touched fleet's ticket, by which to ask its writer what came of it. */
  #commit({ fleets, resources }: BuildChanges, causes: readonly Cause[]): Map<string, number> {
    /** By writer, the origins of what changed. */
    const touched = new Map<FleetWriter, (readonly string[])[]>();
    for (const { name, clusters, exists } of fleets) {
      touched.set(Object.assign(this.#writer(name), { clusters, exists }), []);
    }
    for (const { fleet, resource, ...ref } of resources) {
      const writer = this.#writer(fleet);
      const origins = touched.get(writer) ?? [];
      origins.push(writer.ledger.resource(ref)?.origins ?? [], resource?.origins ?? []);
      touched.set(writer, origins);
      writer.ledger.set(ref, resource);
    }
    for (const [writer, origins] of touched) writer.commit(causesFor(causes, writer.clusters, origins));
    return new Map(Array.from(touched.keys(), ({ fleet, ticket }) => [fleet, ticket]));
  }

  /** Empties the fleets whose Gateways were deleted while no builder ran. An unknown cluster's stay as they are. */
  async #adoptOrphans(): Promise<void> {
    const { snapshots } = this.#options.store;
    for (const fleet of await snapshots.fleets()) {
      if (this.#writers.has(fleet)) continue;
      const clusters = Object.keys((await snapshots.head(fleet))?.positions ?? {});
      const isKnown = clusters.length > 0 && clusters.every((name) => this.#clusters.get(name)?.position);
      if (isKnown && !this.#writers.has(fleet))
        Object.assign(this.#writer(fleet), { clusters, exists: false }).commit([]);
    }
  }

  #cluster(name: string): Cluster {
    let cluster = this.#clusters.get(name);
    if (!cluster) {
      const { bus, store, telemetry, secretGraceMs } = this.#options;
      const log = telemetry.log.child({ cluster: name });
      const parts = { bus, memory: store.memory, log, secretGraceMs, onProgress: () => this.#schedule() };
      cluster = new Cluster(name, parts);
      this.#clusters.set(name, cluster);
    }
    return cluster;
  }

  #writer(fleet: string): FleetWriter {
    const existing = this.#writers.get(fleet);
    if (existing) return existing;
    const { id, store, telemetry } = this.#options;
    const writer = new FleetWriter(fleet, {
      owner: id,
      snapshots: store.snapshots,
      log: telemetry.log.child({ fleet }),
      tracer: telemetry.tracer,
      positionsOf: (names) => this.#positionsOf(names),
      onBehind: (stored) => {
        for (const [name, position] of Object.entries(stored))
          this.#clusters.get(name)?.mirror.require(position);
      },
      onRetired: () => {
        this.#writers.delete(fleet);
        void writer.stop();
        this.#reporter.untrack(fleet);
      },
    });
    this.#writers.set(fleet, writer);
    this.#reporter.track(writer);
    return writer;
  }

  #positionsOf(names: readonly string[]): Positions {
    return Object.fromEntries(
      names.flatMap((name) => {
        const position = this.#clusters.get(name)?.position;
        return position ? [[name, position]] : [];
      }),
    );
  }
}
