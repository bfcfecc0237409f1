import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Logger } from "@chancery/telemetry";
import { NatsError, StorageType, type Subscription } from "nats";
import {
  type ClusterMessage,
  type ClusterStream,
  type Heartbeat,
  MAX_RECORD_BYTES,
  type Update,
} from "../bus.ts";
import {
  decodeRepublishRequest,
  fromWire,
  heartbeatSubject,
  objectSubject,
  republishSubject,
  streamOf,
  streamSubjects,
  toWire,
  type Wire,
} from "./format.ts";
import type { Link } from "./link.ts";

const ENVELOPE_BYTES = 8 * 1024;
const READ_BATCH = 1_000;

const isNotFound = (error: unknown): boolean => error instanceof NatsError && error.api_error?.code === 404;

export class NatsClusterStream implements ClusterStream {
  readonly #link: Link;
  readonly #cluster: string;
  readonly #stream: string;
  readonly #log: Logger;

  constructor(link: Link, cluster: string, log: Logger) {
    this.#link = link;
    this.#cluster = cluster;
    this.#stream = streamOf(cluster);
    this.#log = log;
  }

  get maxRecordBytes(): number {
    const serverLimit = this.#link.downBecause ? undefined : this.#link.current.nats.info?.max_payload;
    return Math.min(MAX_RECORD_BYTES, (serverLimit ?? Number.POSITIVE_INFINITY) - ENVELOPE_BYTES);
  }

  async ensure(): Promise<void> {
    const { streams } = this.#link.current.manager;
    await streams.info(this.#stream).catch((error) => {
      if (!isNotFound(error)) throw error;
      // No age or size limit: these are live objects, not a history.
      const subjects = streamSubjects(this.#cluster);
      return streams.add({
        name: this.#stream,
        subjects,
        storage: StorageType.File,
        max_msgs_per_subject: 1,
      });
    });
  }

  async publish(message: ClusterMessage): Promise<number> {
    const { subject, data, headers } = toWire(this.#cluster, message);
    const { seq } = await this.#link.current.jetStream.publish(subject, data, { headers });
    return seq;
  }

  async purge(before: number, key?: string): Promise<void> {
    // To NATS, a sequence of 1 means no bound at all.
    if (before <= 1) return;
    const filter = key === undefined ? {} : { filter: objectSubject(this.#cluster, key) };
    await this.#link.current.manager.streams.purge(this.#stream, { seq: before, ...filter });
  }

  async lastHeartbeat(): Promise<Heartbeat | undefined> {
    const stored = await this.#link.current.manager.streams
      .getMessage(this.#stream, { last_by_subj: heartbeatSubject(this.#cluster) })
      .catch((error) => {
        if (!isNotFound(error)) throw error;
      });
    const message = stored ? this.#read(stored) : undefined;
    return message?.type === "heartbeat" ? message : undefined;
  }

  async storedUpdates(): Promise<Update[]> {
    const { jetStream, manager } = this.#link.current;
    const { state } = await manager.streams.info(this.#stream);
    const consumer = await jetStream.consumers.get(this.#stream);
    const updates = new Map<string, Update>();
    for (let pending = state.messages; pending > 0; ) {
      let isAnswering = false;
      for await (const wire of await consumer.fetch({
        max_messages: Math.min(pending, READ_BATCH),
        expires: 5_000,
      })) {
        const message = this.#read(wire);
        if (message?.type === "update") updates.set(message.key, message);
        // Not just up to where the stream ended: another watcher may overwrite what is still unread.
        pending = wire.info.pending;
        isAnswering = true;
      }
      if (!isAnswering) throw new Error(`stream ${this.#stream} stopped answering`);
    }
    return [...updates.values()];
  }

  onRepublishRequest(listener: (above: Position) => void): Stoppable {
    let subscription: Subscription | undefined;
    const connections = this.#link.onConnect(({ nats }) => {
      subscription = nats.subscribe(republishSubject(this.#cluster), {
        callback: (error, message) => {
          try {
            if (error) throw error;
            listener(decodeRepublishRequest(message.data));
          } catch (err) {
            this.#log.warn({ err }, "cannot read a request to republish");
          }
        },
      });
    });
    return {
      async stop() {
        await connections.stop();
        subscription?.unsubscribe();
      },
    };
  }

  /** What cannot be read counts as missing, and the next listing replaces it. */
  #read(wire: Wire): ClusterMessage | undefined {
    try {
      return fromWire(this.#cluster, wire);
    } catch (err) {
      this.#log.warn({ err, subject: wire.subject }, "cannot read a stored message");
      return undefined;
    }
  }
}
