import { Worker } from "@chancery/lifecycle";
import {
  type AuthorityReport,
  type BuilderReport,
  type Clock,
  type ClusterReport,
  HubClock,
  type HubFileReport,
  NOTICE_LIFETIME_MS,
  SILENT_AFTER_MS,
  type Store,
} from "@chancery/store";
import { now, parseTraceparent, type Telemetry } from "@chancery/telemetry";
import type { Arrival, Cluster } from "../cluster.ts";
import type { Standing } from "../hub/gatekeeper.ts";
import type { BusWatch } from "../ownership/bus-watch.ts";
import type { Sighting } from "./fleet-tracker.ts";
import type { Observed } from "./metrics.ts";

/** What a builder says of itself, beyond what its reporter knows. */
export interface SelfKnowledge {
  readonly busWatch: BusWatch;
  readonly standingOf: (cluster: string) => Standing;
  readonly hubFileReport: () => HubFileReport;
  readonly authorityReport?: () => AuthorityReport | undefined;
}

/** After a pause or an outage, what was last read of the other builders no longer holds. */
const SENIORS_KNOWN_FOR_MS = 3_000;

interface PresenceParts extends Observed, SelfKnowledge {
  readonly id: string;
  readonly store: Store;
  readonly telemetry: Telemetry;
}

/** Tells the hub that this builder is alive and how each cluster is, and keeps everyone's clocks comparable. */
export class Presence {
  readonly clock: HubClock;
  readonly #parts: PresenceParts;
  readonly #worker: Worker;
  readonly #startedAt = now();
  #seniorsReadAt = Number.NEGATIVE_INFINITY;
  /** The working builders that come before this one: by id, or all of them while this one is in trouble. */
  #seniors: readonly BuilderReport[] = [];

  constructor(parts: PresenceParts) {
    this.#parts = parts;
    this.clock = new HubClock(parts.store.reports);
    this.#worker = new Worker(() => this.#announce(), {
      task: "report on this builder",
      log: parts.telemetry.log,
      everyMs: 1_000,
    });
    void this.#worker.kick();
  }

  /** An arrival's times on the hub's clock. */
  sightingOf(object: string, { cluster, update, listed }: Arrival, builtAt: number): Sighting | undefined {
    if (!update) return undefined;
    const { clock } = this;
    // With nothing known of the watcher's clock, the time on NATS may be all skew, or none.
    const uncertainty = Math.abs(update.receivedAt - update.publishedAt);
    const watcher = this.#clockOf(this.#parts.clusters.get(cluster)) ?? { offset: 0, uncertainty };
    return {
      object,
      listed,
      deleted: !update.hash,
      traceId: parseTraceparent(update.traceparent)?.traceId ?? "",
      watchDelay: update.watchDelay,
      observedAt: clock.toHub(update.observedAt + watcher.offset),
      publishedAt: clock.toHub(update.publishedAt + watcher.offset),
      watcherClockUncertainty: watcher.uncertainty,
      receivedAt: clock.toHub(update.receivedAt),
      builtAt: clock.toHub(builtAt),
      builderClockUncertainty: clock.current.uncertainty,
    };
  }

  /** Every builder reads every cluster, but only one writes its tables, or one that lags could have the last word. */
  speaksFor(cluster: string): boolean {
    if (performance.now() - this.#seniorsReadAt > SENIORS_KNOWN_FOR_MS) return false;
    return !this.#seniors.some(({ clusters }) =>
      clusters.some(({ name, complete }) => name === cluster && complete),
    );
  }

  async stop(): Promise<void> {
    await this.#worker.stop();
    // If this fails, the notice expires.
    await this.#parts.store.reports.builders.withdraw(this.#parts.id).catch(() => {});
  }

  #clockOf(cluster: Cluster | undefined): Clock | undefined {
    return cluster?.clock.estimate(this.#parts.busWatch.roundTrip);
  }

  async #announce(): Promise<void> {
    const { id, busWatch, store, clusters, trackers, hubFileReport } = this.#parts;
    await this.clock.sample();
    const startedAt = performance.now();
    const report = {
      id,
      startedAt: this.clock.toHub(this.#startedAt),
      clock: this.clock.current,
      ownedFleets: [...trackers].flatMap(([fleet, { writer }]) => (writer.owned ? fleet : [])),
      clusters: Array.from(clusters.values(), (cluster) => this.#reportOn(cluster)),
      trouble: busWatch.trouble ?? "",
      hubFile: hubFileReport(),
      authority: this.#parts.authorityReport?.(),
    };
    await store.reports.builders.post(id, report, NOTICE_LIFETIME_MS.builder);
    this.#seniors = (await store.reports.builders.read())
      .flatMap(({ notice, ageMs }) =>
        ageMs < SILENT_AFTER_MS && notice.id !== id && !notice.trouble ? notice : [],
      )
      .filter((other) => report.trouble || other.id < id);
    this.#seniorsReadAt = startedAt;
  }

  #reportOn(cluster: Cluster): ClusterReport {
    const { name, mirror, position, silence } = cluster;
    const [own, watcher] = [this.clock.current, this.#clockOf(cluster)];
    return {
      name,
      complete: position !== undefined,
      objects: this.#parts.reporters.get(name)?.keys.all.size ?? 0,
      ...silence,
      ...this.#parts.standingOf(name),
      watchDelay: mirror.heartbeat?.watchDelay ?? 0,
      clock: watcher && {
        offset: watcher.offset + own.offset,
        uncertainty: watcher.uncertainty + own.uncertainty,
      },
      operator: this.#parts.reporters.get(name)?.outbox.operator ?? "",
      backlog: this.#parts.bus.backlog(name),
      unreadableFiles: mirror.heartbeat?.unreadableFiles ?? [],
      absentKinds: mirror.heartbeat?.absentKinds ?? [],
      unreadableKinds: mirror.heartbeat?.unreadableKinds ?? [],
    };
  }
}
