import type { Bus } from "@chancery/bus";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Rulings, Store } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";

export interface RemovalParts {
  readonly rulings: Rulings;
  readonly bus: Bus;
  readonly store: Store;
  readonly log: Logger;
  /** Takes a cluster out of the build at once. Resolves when this builder writes nothing more of it. */
  readonly withdraw: (cluster: string) => Promise<void>;
}

/** Carries out `chancery clusters remove`. Every builder does, after it has stopped writing, so the last leaves nothing. */
export class Removals implements Stoppable {
  readonly #parts: RemovalParts;
  readonly #worker: Worker;
  /** By cluster, the epoch of the last removal that was acted on. */
  readonly #seen = new Map<string, number>();
  readonly #unswept = new Map<string, Promise<void>>();

  constructor(parts: RemovalParts) {
    this.#parts = parts;
    const task = "delete what is stored of a removed cluster";
    this.#worker = new Worker(() => this.#sweep(), { task, log: parts.log, everyMs: 1_000 });
  }

  apply(): void {
    for (const [cluster, { epoch }] of this.#parts.rulings.removals()) {
      if (this.#seen.get(cluster) === epoch) continue;
      this.#seen.set(cluster, epoch);
      this.#unswept.set(cluster, this.#parts.withdraw(cluster));
      void this.#worker.kick();
    }
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #sweep(): Promise<void> {
    const { rulings, bus, store } = this.#parts;
    for (const [cluster, withdrawn] of this.#unswept) {
      await withdrawn;
      const position = rulings.removalOf(cluster);
      // The position stays, so that a builder that has yet to hear of this cannot write the memory back.
      if (position) await store.memory.remember(cluster, { position, accepted: new Map() });
      if (rulings.removedAt(cluster)) {
        for (const which of ["all", "problems", "certificates", "cutovers"] as const)
          await store.reports.objects(cluster, which).write(new Map(), "replace");
        await bus.forget(cluster);
      }
      if (this.#unswept.get(cluster) === withdrawn) this.#unswept.delete(cluster);
    }
  }
}
