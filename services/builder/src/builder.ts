import type { Bus } from "@chancery/bus";
import type { Service, Stoppable } from "@chancery/lifecycle";
import { type HubFile, ORIGIN } from "@chancery/model";
import type { HoldState, Store } from "@chancery/store";
import { now, type Telemetry } from "@chancery/telemetry";
import { Signer, type Signing } from "./authority/signer.ts";
import { causesIn, traceBuild } from "./causes.ts";
import type { Arrival } from "./cluster.ts";
import { type BuildChanges, BuildGraph } from "./graph.ts";
import { Clusters } from "./hub/clusters.ts";
import { type HubFileSource, Policy } from "./hub/policy.ts";
import { Removals } from "./hub/removals.ts";
import { BusWatch } from "./ownership/bus-watch.ts";
import { Fleets } from "./ownership/fleets.ts";
import { Reporter } from "./reporting/reporter.ts";
import { applyLogged, ChangeLog } from "./safety/change-log.ts";
import type { HoldNews } from "./safety/hub-holds.ts";
import { askingPrometheus } from "./safety/prometheus.ts";

export interface BuilderOptions {
  /** Names this builder as the owner of fleets. It must differ between runs. */
  readonly id: string;
  /** Where the proxies' listeners bind. */
  readonly bindAddress: string;
  /** How long a deleted Secret is still served. */
  readonly secretGraceMs?: number;
  /** Without one, any cluster may join and there are no global fleets. */
  readonly hubFile?: HubFileSource;
  /** Without it, this builder leaves requests for certificates to others. */
  readonly signing?: Signing;
  /** Other builders may use the same store. */
  readonly hasPeers?: boolean;
  /** Answers the abort queries of rollouts. */
  readonly prometheus?: URL;
  /** A builder of another release may render differently, which a fleet with a rollout then stages. */
  readonly release?: string;
  readonly bus: Bus;
  readonly store: Store;
  readonly telemetry: Telemetry;
}

/** Reads every cluster, builds whatever has arrived, and hands each fleet's changes to its writer. */
export class Builder implements Service {
  readonly #options: BuilderOptions;
  readonly #graph: BuildGraph;
  readonly #changes = new ChangeLog();
  readonly #policy: Policy;
  readonly #busWatch: BusWatch;
  readonly #clusters: Clusters;
  readonly #reporter: Reporter;
  readonly #fleets: Fleets;
  readonly #removals: Removals;
  readonly #signer: Signer | undefined;
  readonly #timeBuild: (labels: Record<never, string>, milliseconds: number) => void;
  #following: Stoppable | undefined;
  #serving: Stoppable | undefined;
  #builtWith: HubFile | undefined;
  #scheduled: NodeJS.Immediate | undefined;
  #isWarm = false;

  constructor(options: BuilderOptions) {
    const { id, bus, store, hubFile, bindAddress, secretGraceMs, telemetry } = options;
    const { memory, snapshots } = store;
    const { log, metrics } = telemetry;
    const policy = new Policy({ id, store, log, hubFile, onChange: () => this.#obey() });
    const signer = options.signing && new Signer(options.signing, policy, telemetry);
    const busWatch = new BusWatch(bus, log);
    const clusters = new Clusters({
      bus,
      memory,
      log,
      policy,
      secretGraceMs,
      blockedKeys: () => policy.rulings.blockedKeys,
      isJudged: (cluster, position): boolean => this.#fleets.haveJudged(cluster, position),
      onMissed: (changes) => this.#changes.add(changes),
      onProgress: () => this.#schedule(),
    });
    const reporter = new Reporter({
      ...options,
      busWatch,
      clusters: clusters.byName,
      standingOf: (name) => clusters.standingOf(name),
      hubFileReport: () => policy.report,
      authorityReport: () => signer?.report,
    });
    const catchUp = (names: readonly string[]) => this.#catchUp(names);
    const withdraw = (name: string) => this.#withdraw(name);

    this.#options = options;
    this.#graph = new BuildGraph({ bindAddress });
    this.#policy = policy;
    this.#signer = signer;
    this.#busWatch = busWatch;
    this.#clusters = clusters;
    this.#reporter = reporter;
    const stewardship = {
      graph: this.#graph,
      changes: this.#changes,
      rulings: policy.rulings,
      store,
      ask: options.prometheus && askingPrometheus(options.prometheus),
      release: options.release ?? "",
      hubTime: () => policy.hubTime(),
    };
    this.#fleets = new Fleets({
      id,
      snapshots,
      telemetry,
      clusters,
      policy,
      busWatch,
      reporter,
      catchUp,
      stewardship,
      bus,
      hasPeers: options.hasPeers ?? false,
    });
    this.#removals = new Removals({ rulings: policy.rulings, bus, store, log, withdraw });
    this.#timeBuild = metrics.seconds("build", "Time to build one batch of changes");
  }

  unreadyBecause(): string | undefined {
    const { bus, store } = this.#options;
    // Otherwise a rolling upgrade would stop every builder that has built before one of the new ones had.
    this.#isWarm ||= this.#fleets.hasSurveyed && !this.#clusters.isAnyArriving;
    const cold = this.#isWarm ? undefined : "the clusters have not been built yet";
    return bus.unreachableBecause() ?? store.unreachableBecause() ?? cold;
  }

  /** A hash of all that a fleet serves but its endpoints. Undefined until it is built. */
  fingerprintOf(fleet: string): string | undefined {
    const writer = this.#fleets.writerOf(fleet);
    return writer?.ledger.storedRevision ? writer.ledger.fingerprint : undefined;
  }

  /** For a standby: takes over the hub's holds of one of a cluster's own fleets. */
  adoptHolds(fleet: string, news: HoldNews): void {
    this.#fleets.adoptHolds(fleet, news);
  }

  /** By fleet. */
  holds(): Record<string, HoldState> {
    return this.#fleets.holds();
  }

  async stop(): Promise<void> {
    await this.#serving?.stop();
    await this.#policy.stop();
    await this.#following?.stop();
    await Promise.all([this.#removals.stop(), this.#clusters.stop()]);
    clearImmediate(this.#scheduled);
    await this.#reporter.stop();
    await Promise.all([this.#fleets.stop(), this.#busWatch.stop()]);
  }

  /** Nothing is read from NATS until it is known who may speak there. */
  #obey(): void {
    const { hubFile } = this.#policy.rulings;
    this.#removals.apply();
    this.#signer?.rulingsChanged();
    for (const { name } of hubFile?.clusters ?? []) this.#clusters.expect(name, ORIGIN);
    if (hubFile !== this.#builtWith)
      this.#commit([], () => this.#graph.setGlobalFleets(hubFile?.fleets ?? []));
    this.#builtWith = hubFile;
    // A key may have been blocked.
    this.#build();
    this.#fleets.heed();
    if (this.#following) return;
    this.#following = this.#options.bus.follow((...delivery) => this.#clusters.receive(...delivery));
    this.#serving = this.#signer?.serve(this.#options.bus);
    this.#fleets.start();
    this.#options.telemetry.log.info({ id: this.#options.id }, "joined the hub");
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
    const arrivals = [...this.#clusters.byName.values()].flatMap((cluster) => cluster.take());
    const positionOf = (cluster: string) => this.#clusters.positionOf(cluster) ?? ORIGIN;
    if (arrivals.length > 0)
      this.#commit(arrivals, () => applyLogged(this.#graph, arrivals, this.#changes, positionOf), start);
  }

  #commit(arrivals: readonly Arrival[], build: () => BuildChanges, start = now()): void {
    const changes = build();
    const causes = traceBuild(this.#options.telemetry.tracer, causesIn(arrivals), start);
    const tickets = this.#fleets.commit(changes, arrivals, causes);
    this.#reporter.built({ arrivals, changes, tickets, builtAt: now() });
    this.#timeBuild({}, now() - start);
  }

  /** The last owner of a fleet may have built it from decisions or accepted forms that this builder has yet to read. */
  async #catchUp(clusters: readonly string[]): Promise<void> {
    const memories = clusters.map((name) => this.#clusters.byName.get(name)?.consultMemory());
    await Promise.all([this.#policy.refresh(), ...memories]);
    this.#build();
  }

  async #withdraw(name: string): Promise<void> {
    const cluster = this.#clusters.drop(name);
    if (!cluster) return;
    const arrivals = cluster.deletions();
    this.#commit(arrivals, () => this.#graph.apply(arrivals));
    this.#options.telemetry.log.warn({ cluster: name, objects: arrivals.length }, "removed a cluster");
    await Promise.all([cluster.stop(), this.#reporter.forget(name)]);
  }
}
