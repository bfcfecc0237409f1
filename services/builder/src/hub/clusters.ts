import type { ClusterMessage } from "@chancery/bus";
import { comparePositions, type Position } from "@chancery/model";
import { Cluster, type ClusterParts } from "../cluster.ts";
import { Gatekeeper, type Standing } from "./gatekeeper.ts";
import type { Policy } from "./policy.ts";

export interface ClustersParts extends ClusterParts {
  readonly policy: Policy;
}

/** Every cluster that has spoken, that the hub file lists, or that a stored fleet was built from. */
export class Clusters {
  readonly byName = new Map<string, Cluster>();
  readonly #gatekeepers = new Map<string, Gatekeeper>();
  readonly #parts: ClustersParts;

  constructor(parts: ClustersParts) {
    this.#parts = parts;
  }

  get isAnyArriving(): boolean {
    return [...this.byName.values()].some(({ isArriving }) => isArriving);
  }

  receive(name: string, message: ClusterMessage, caughtUp: boolean, uid: string): void {
    const { bus, policy } = this.#parts;
    const removedAt = policy.rulings.removedAt(name);
    if (removedAt && comparePositions(message.position, removedAt) <= 0) {
      // If that watcher still runs, it joins as a new cluster.
      if (message.type === "heartbeat") bus.requestRepublish(name, removedAt, uid);
      return;
    }
    const cluster = this.#cluster(name);
    const verdict = this.#gatekeepers.get(name)?.judge(message, uid);
    if (verdict === "admitted") cluster.receive(message, caughtUp, uid);
    if (verdict === "ignored") cluster.missed();
  }

  /** It has got this far, so it is looked for in memory if NATS does not bring it. */
  expect(name: string, position: Position): void {
    if (!this.#parts.policy.rulings.removedAt(name)) this.#cluster(name).mirror.require(position);
  }

  /** What the graph has been given of it. A removed cluster is known, and empty. */
  positionOf(name: string): Position | undefined {
    return this.byName.get(name)?.position ?? this.#parts.policy.rulings.removedAt(name);
  }

  standingOf(name: string): Standing {
    return this.#gatekeepers.get(name)?.standing ?? { uid: "", refusal: "", claimants: [], epoch: 0 };
  }

  /** The caller stops it. */
  drop(name: string): Cluster | undefined {
    const cluster = this.byName.get(name);
    this.byName.delete(name);
    this.#gatekeepers.delete(name);
    return cluster;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.byName.values()].map((cluster) => cluster.stop()));
  }

  #cluster(name: string): Cluster {
    const existing = this.byName.get(name);
    if (existing) return existing;
    const parts = { ...this.#parts, log: this.#parts.log.child({ cluster: name }) };
    const cluster = new Cluster(name, parts);
    const removal = parts.policy.rulings.removalOf(name);
    if (removal) cluster.mirror.require(removal);
    this.byName.set(name, cluster);
    this.#gatekeepers.set(name, new Gatekeeper(name, parts));
    return cluster;
  }
}
