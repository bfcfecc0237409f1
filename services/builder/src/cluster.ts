import type { Bus, ClusterMessage } from "@chancery/bus";
import { keyOf, type Position, type PublishedRecord, parseKey, parseRecord } from "@chancery/model";
import type { BuilderMemory } from "@chancery/store";
import { type Logger, now } from "@chancery/telemetry";
import { AcceptedForms } from "./accepted-forms.ts";
import type { ObjectWrite } from "./graph.ts";
import { Mirror, type Received, type Updates } from "./mirror.ts";
import { WatcherClock } from "./reporting/watcher-clock.ts";
import { Secrets } from "./succession/secrets.ts";

/** A change to one object. Its `record` is what to build from, which for a refused object may be an older form. */
export interface Arrival extends ObjectWrite {
  /** What the source holds. For a deleted Secret that is still served, only the refusal that says so. */
  readonly published: PublishedRecord | undefined;
  /** Undefined when no message caused it: a listing implied a deletion, or a deadline passed. */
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
  /** There may be something to take. */
  readonly onProgress: () => void;
}

/** Turns one cluster's stream into writes for the graph, once a complete listing is in. */
export class Cluster {
  readonly name: string;
  readonly mirror = new Mirror();
  readonly clock = new WatcherClock();
  /** What the graph has been given. Undefined while the cluster is unknown. */
  position: Position | undefined;
  #heardAt = now();
  readonly #parts: ClusterParts;
  readonly #accepted: AcceptedForms;
  readonly #secrets: Secrets;

  constructor(name: string, parts: ClusterParts) {
    this.name = name;
    this.#parts = parts;
    this.#accepted = new AcceptedForms(name, parts.memory, parts.log, (position) => {
      this.mirror.require(position);
      parts.onProgress();
    });
    this.#secrets = new Secrets(this.#accepted, parts.onProgress, parts.secretGraceMs);
  }

  /** Since the watcher's last good heartbeat, and how long it had by then not heard from its source. */
  get silence(): { watcherSilence: number; sourceSilence: number } {
    const { sentAt = 0, sourceContactAt = 0 } = this.mirror.heartbeat ?? {};
    return { watcherSilence: now() - this.#heardAt, sourceSilence: Math.max(0, sentAt - sourceContactAt) };
  }

  receive(message: ClusterMessage, caughtUp: boolean): void {
    const { bus, log, onProgress } = this.#parts;
    if (message.type === "update") {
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
        bus.requestRepublish(this.name, above);
      }
    }
    onProgress();
  }

  /** What has arrived, and what the passing of time has changed. */
  take(): Arrival[] {
    const taken = this.#accepted.recalledAt && this.mirror.take();
    if (!taken && !this.position) return [];

    const listed = !this.position;
    const updates: Updates = taken?.updates ?? new Map();
    const changes = Array.from(updates).flatMap(([key, update]) => {
      const ref = parseKey(key);
      return ref ? { ref, published: update?.hash ? parseRecord(ref, update.record) : undefined } : [];
    });
    const others = changes
      .filter(({ ref }) => ref.kind !== "Secret")
      .map(({ ref, published }) => ({ ref, published, record: this.#accepted.resolve(ref, published) }));
    const secrets = this.#secrets.resolve(
      changes.filter(({ ref }) => ref.kind === "Secret"),
      others,
    );
    const arrivals = [...secrets, ...others].map((change) => ({
      ...change,
      cluster: this.name,
      update: updates.get(keyOf(change.ref)),
      listed,
    }));

    if (listed) this.#parts.log.info({ objects: arrivals.length }, "has a complete listing of a cluster");
    if (taken) {
      this.position = taken.position;
      this.#accepted.reached(taken.reach);
    }
    return arrivals;
  }

  stop(): Promise<void> {
    this.#secrets.stop();
    return this.#accepted.stop();
  }
}
