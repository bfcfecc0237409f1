import type { Bus, ClusterMessage } from "@chancery/bus";
import { type Position, parseKey, parseRecord } from "@chancery/model";
import type { BuilderMemory, Cause } from "@chancery/store";
import { type Logger, now } from "@chancery/telemetry";
import { AcceptedForms } from "./accepted-forms.ts";
import type { ObjectWrite } from "./graph.ts";
import { Mirror, type Received } from "./mirror.ts";

export interface ClusterParts {
  readonly bus: Bus;
  readonly memory: BuilderMemory;
  readonly log: Logger;
  /** There may be something to take. */
  readonly onProgress: () => void;
}

/** Turns one cluster's stream into writes for the graph, once a complete listing is in. */
export class Cluster {
  readonly name: string;
  readonly mirror = new Mirror();
  /** What the graph has been given. Undefined while the cluster is unknown. */
  position: Position | undefined;
  #heardAt = now();
  readonly #parts: ClusterParts;
  readonly #accepted: AcceptedForms;

  constructor(name: string, parts: ClusterParts) {
    this.name = name;
    this.#parts = parts;
    this.#accepted = new AcceptedForms(name, parts.memory, parts.log, (position) => {
      this.mirror.require(position);
      parts.onProgress();
    });
  }

  /** Since the watcher's last good heartbeat, plus how long it had by then not heard from its source. */
  get silenceMs(): number {
    const { sentAt = 0, sourceContactAt = 0 } = this.mirror.heartbeat ?? {};
    return now() - this.#heardAt + Math.max(0, sentAt - sourceContactAt);
  }

  receive(message: ClusterMessage, caughtUp: boolean): void {
    const { bus, log, onProgress } = this.#parts;
    if (message.type === "update") {
      this.mirror.update({ ...message, receivedAt: now() }, caughtUp);
    } else {
      const last = this.mirror.heartbeat;
      const above = this.mirror.vouch(message, caughtUp);
      // Reading a stream again repeats the last heartbeat of a watcher that may be long dead.
      if (this.mirror.heartbeat?.sentAt !== last?.sentAt) this.#heardAt = now();
      if (above) {
        log.warn("the stream does not hold what the watcher has; asking for a new listing");
        bus.requestRepublish(this.name, above);
      }
    }
    onProgress();
  }

  take(): { writes: ObjectWrite[]; causes: Cause[] } | undefined {
    const taken = this.#accepted.recalledAt && this.mirror.take();
    if (!taken) return undefined;

    const writes: ObjectWrite[] = [];
    let received: Received[] = [];
    for (const [key, update] of taken.updates) {
      const ref = parseKey(key);
      if (!ref) continue;
      const record = this.#accepted.resolve(ref, update?.hash ? parseRecord(ref, update.record) : undefined);
      writes.push({ cluster: this.name, ref, record });
      if (update) received.push(update);
    }
    if (!this.position) {
      this.#parts.log.info({ objects: writes.length }, "has a complete listing of a cluster");
      // Most of a first listing was built long ago. Only its newest change may not have been.
      received = received.sort((a, b) => b.observedAt - a.observedAt).slice(0, 1);
    }
    this.position = taken.position;
    this.#accepted.reached(taken.reach);

    const causes = received.map(({ key, hash, traceparent, observedAt, publishedAt, receivedAt }) => {
      return { object: `${this.name}/${key}`, hash, traceparent, observedAt, publishedAt, receivedAt };
    });
    return { writes, causes };
  }

  stop(): Promise<void> {
    return this.#accepted.stop();
  }
}
