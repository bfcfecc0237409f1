import type { Bus } from "@chancery/bus";
import { Worker } from "@chancery/lifecycle";
import { clusterKeyOf, clustersBehind, ORIGIN, type Position, type Positions } from "@chancery/model";
import { type Cause, type HoldState, NewerFormat, type Snapshots } from "@chancery/store";
import type { Telemetry } from "@chancery/telemetry";
import { homeOf, resourceKey } from "@chancery/xds";
import { causesFor } from "../causes.ts";
import { type Arrival, STREAM_PATIENCE_MS } from "../cluster.ts";
import { FleetWriter } from "../fleet-writer.ts";
import type { BuildChanges } from "../graph.ts";
import type { Clusters } from "../hub/clusters.ts";
import type { Policy } from "../hub/policy.ts";
import type { Reporter } from "../reporting/reporter.ts";
import { Bulletins } from "../safety/bulletins.ts";
import type { HoldNews } from "../safety/hub-holds.ts";
import type { Stewardship } from "../safety/steward.ts";
import type { BusWatch } from "./bus-watch.ts";

export interface FleetsParts {
  readonly id: string;
  readonly snapshots: Snapshots;
  readonly telemetry: Telemetry;
  readonly clusters: Clusters;
  readonly policy: Policy;
  readonly busWatch: BusWatch;
  readonly reporter: Reporter;
  readonly stewardship: Stewardship;
  readonly bus: Bus;
  readonly hasPeers: boolean;
  /** Builds whatever other builders have decided or remembered. */
  readonly catchUp: (clusters: readonly string[]) => Promise<void>;
}

/** By then each member has been read from NATS or from memory, unless it is in neither. */
const WAIT_FOR_MEMBERS_MS = STREAM_PATIENCE_MS + 1_500;

/** An owner notices a wipe within a second. */
const YIELD_MS = 2_000;

/** A writer for every fleet, whether or not this builder owns it, so that taking one over needs no build. */
export class Fleets {
  /** The stored fleets have been read, so the clusters that they need are expected. */
  hasSurveyed = false;
  readonly #parts: FleetsParts;
  readonly #writers = new Map<string, FleetWriter>();
  readonly #sweeper: Worker;
  readonly #herald: Worker;
  readonly #unadopted = new Map<string, readonly HoldNews[]>();
  readonly #startedAt = performance.now();

  constructor(parts: FleetsParts) {
    this.#parts = parts;
    this.#sweeper = new Worker(() => this.#adoptOrphans(), {
      task: "look for deleted fleets",
      log: parts.telemetry.log,
      everyMs: 2_000,
    });
    const bulletins = new Bulletins(parts);
    this.#herald = new Worker(async () => bulletins.send(this.#writers.values()), {
      task: "tell the clusters of their fleets",
      log: parts.telemetry.log,
      everyMs: 1_000,
    });
  }

  start(): void {
    void this.#sweeper.kick();
    void this.#herald.kick();
  }

  writerOf(fleet: string): FleetWriter | undefined {
    return this.#writers.get(fleet);
  }

  haveJudged(cluster: string, position: Position): boolean {
    const concerned = [...this.#writers.values()].filter(({ clusters }) => clusters.includes(cluster));
    return concerned.every((writer) => writer.hasJudged(cluster, position));
  }

  adoptHolds(fleet: string, news: HoldNews): void {
    const own = this.#unadopted.get(fleet)?.filter(({ isOwn }) => isOwn) ?? [];
    this.#unadopted.set(fleet, [...own, news]);
    this.#adopt();
  }

  holds(): Record<string, HoldState> {
    const kept = [...this.#writers].flatMap(([fleet, { steward }]) =>
      steward.state ? [[fleet, JSON.parse(steward.state)]] : [],
    );
    return Object.fromEntries([
      ...Array.from(this.#unadopted, ([fleet, [first]]) => [fleet, first?.state]),
      ...kept,
    ]);
  }

  /** A cluster that was listed well before this builder started may have been built, into a store that was then wiped. */
  #mayBeKnownElsewhere(names: readonly string[]): boolean {
    const startedAt = performance.timeOrigin + this.#startedAt;
    return (
      this.#parts.hasPeers &&
      Object.values(this.#positionsOf(names)).some(({ epoch }) => epoch < startedAt - YIELD_MS)
    );
  }

  /** Not before its cluster is listed, or the held objects would be all that the fleet has. */
  #adopt(): void {
    for (const [fleet, waiting] of this.#unadopted) {
      const cluster = homeOf(fleet) ?? "";
      if (!this.#parts.clusters.positionOf(cluster)) continue;
      const writer =
        this.#writers.get(fleet) ??
        Object.assign(this.#writer(fleet), { clusters: [cluster], exists: false });
      for (const news of waiting) writer.steward.adopt(news);
      this.#unadopted.delete(fleet);
    }
  }

  /** The hub's decisions have changed, and may hold orders. */
  heed(): void {
    for (const writer of this.#writers.values()) writer.commit([]);
    this.#herald.kickWithin(0);
  }

  /** Gives each touched fleet's ticket, by which to ask its writer what came of it. */
  commit(
    { fleets, resources }: BuildChanges,
    writes: readonly Arrival[],
    causes: readonly Cause[],
  ): Map<string, number> {
    /** By writer, the origins of what changed. */
    const touched = new Map<FleetWriter, (readonly string[])[]>();
    for (const { name, clusters, exists } of fleets) {
      touched.set(Object.assign(this.#writer(name), { clusters, exists }), []);
      if (writes[0]?.listed && this.#mayBeKnownElsewhere(clusters))
        this.#writer(name).yieldsUntil = performance.now() + YIELD_MS;
    }
    for (const { fleet, resource, ...ref } of resources) {
      const writer = this.#writer(fleet);
      const origins = touched.get(writer) ?? [];
      origins.push(writer.ledger.resource(ref)?.origins ?? [], resource?.origins ?? []);
      touched.set(writer, origins);
      writer.steward.rendition.take(resourceKey(ref), resource);
    }
    // A fleet that holds something back may still use an object that its sources no longer do.
    for (const writer of this.#writers.values()) {
      const { rendition } = writer.steward;
      const own = rendition.graph ? writes.filter(({ cluster }) => writer.clusters.includes(cluster)) : [];
      for (const { cluster, ref } of own) rendition.touch(clusterKeyOf({ cluster, ...ref }));
      // A new guard changes no resource, and must stand before the next deletion comes.
      const isDue = own.length > 0 || (writer.owned && writer.steward.hasNewSafeguards);
      if (isDue && !touched.has(writer)) writer.commit([]);
    }
    this.#adopt();
    for (const [writer, origins] of touched) writer.commit(causesFor(causes, writer.clusters, origins));
    return new Map(Array.from(touched.keys(), ({ fleet, ticket }) => [fleet, ticket]));
  }

  async stop(): Promise<void> {
    await Promise.all([this.#sweeper.stop(), this.#herald.stop()]);
    await Promise.all([...this.#writers.values()].map((writer) => writer.stop()));
  }

  /** Empties the fleets whose Gateways were deleted while no builder ran. An unknown cluster's stay as they are. */
  async #adoptOrphans(): Promise<void> {
    const { snapshots, clusters } = this.#parts;
    const unlessNewer = (error: unknown) => {
      if (error instanceof NewerFormat) return undefined;
      throw error;
    };
    for (const fleet of await snapshots.fleets()) {
      if (this.#writers.has(fleet)) continue;
      const stored = (await snapshots.head(fleet).catch(unlessNewer))?.positions ?? {};
      const names = Object.keys(stored);
      for (const [name, position] of Object.entries(stored)) clusters.expect(name, position);
      const isKnown = names.length > 0 && clustersBehind(this.#positionsOf(names), stored).length === 0;
      if (isKnown && !this.#writers.has(fleet))
        Object.assign(this.#writer(fleet), { clusters: names, exists: false }).commit([]);
    }
    this.hasSurveyed = true;
  }

  #writer(fleet: string): FleetWriter {
    const existing = this.#writers.get(fleet);
    if (existing) return existing;
    const { id, snapshots, telemetry, clusters, policy, busWatch, reporter, catchUp } = this.#parts;
    const writer: FleetWriter = new FleetWriter(fleet, {
      owner: id,
      snapshots,
      log: telemetry.log.child({ fleet }),
      tracer: telemetry.tracer,
      hubTime: () => policy.hubTime(),
      positions: () => this.#positionsOf(writer.clusters),
      canBuild: () => this.#canBuild(writer),
      hearsChanges: () => busWatch.trouble === undefined,
      isInDoubt: () => writer.clusters.some((name) => clusters.byName.get(name)?.isInDoubt),
      catchUp: () => catchUp(writer.clusters),
      onBehind: (stored) => {
        for (const name of writer.clusters) clusters.expect(name, stored[name] ?? ORIGIN);
      },
      stewardship: this.#parts.stewardship,
      onHoldsChanged: (keys) => reporter.reconsider(fleet, keys),
      onNews: () => this.#herald.kickWithin(0),
      onRetired: () => {
        this.#writers.delete(fleet);
        void writer.stop();
        reporter.untrack(fleet);
      },
    });
    this.#writers.set(fleet, writer);
    reporter.track(writer);
    return writer;
  }

  /** A forgotten `--hub` or a file cut short must not empty a global fleet, nor a start publish one that lacks a member. */
  #canBuild(writer: FleetWriter): boolean {
    const { policy, clusters } = this.#parts;
    if (homeOf(writer.fleet)) return true;
    if (!policy.rulings.hubFile?.fleets.some(({ name }) => name === writer.fleet)) return false;
    if (!policy.knowsEveryField) return false;
    const hasWaited = performance.now() - this.#startedAt > WAIT_FOR_MEMBERS_MS;
    return hasWaited || writer.clusters.every((name) => clusters.positionOf(name));
  }

  /** An unknown cluster is at the origin: no obstacle, unless the store or an edge has had more of it. */
  #positionsOf(names: readonly string[]): Positions {
    return Object.fromEntries(names.map((name) => [name, this.#parts.clusters.positionOf(name) ?? ORIGIN]));
  }
}
