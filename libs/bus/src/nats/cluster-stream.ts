import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Logger } from "@chancery/telemetry";
import {
  type ClusterMessage,
  type ClusterStream,
  type Heartbeat,
  MAX_RECORD_BYTES,
  type Update,
} from "../bus.ts";
import {
  type Claimant,
  decodeRefusal,
  decodeRepublishRequest,
  fromWire,
  heartbeatSubject,
  objectSubject,
  refusalSubject,
  republishSubject,
  streamOf,
  toWire,
  uidOfSubject,
  type Wire,
} from "./format.ts";
import { insist } from "./insist.ts";
import type { Link } from "./link.ts";
import { ensureStream, readStream, store, unlessNotFound } from "./streams.ts";
import { subscribe } from "./subscription.ts";
import { readOrRefuse } from "./unreadable.ts";

const ENVELOPE_BYTES = 8 * 1024;

export class NatsClusterStream implements ClusterStream {
  readonly #link: Link;
  readonly #claimant: Claimant;
  readonly #stream: string;
  readonly #log: Logger;

  constructor(link: Link, claimant: Claimant, log: Logger) {
    this.#link = link;
    this.#claimant = claimant;
    this.#stream = streamOf(claimant.cluster);
    this.#log = log;
  }

  get maxRecordBytes(): number {
    const serverLimit = this.#link.downBecause ? undefined : this.#link.current.nats.info?.max_payload;
    return Math.min(MAX_RECORD_BYTES, (serverLimit ?? Number.POSITIVE_INFINITY) - ENVELOPE_BYTES);
  }

  async ensure(): Promise<void> {
    await ensureStream(this.#link.current, this.#stream);
  }

  async publish(message: ClusterMessage): Promise<number> {
    return store(this.#link.current, toWire(this.#claimant, message));
  }

  async purge(before: number, key?: string): Promise<void> {
    // To NATS, a sequence of 1 means no bound at all.
    if (before <= 1) return;
    const filter = objectSubject(this.#claimant, key);
    await this.#link.current.manager.streams.purge(this.#stream, { seq: before, filter });
  }

  async lastHeartbeat(): Promise<Heartbeat | undefined> {
    const { streams } = this.#link.current.manager;
    const last = { last_by_subj: heartbeatSubject(this.#claimant) };
    const stored = await insist(() => streams.getMessage(this.#stream, last)).catch(unlessNotFound);
    const message = stored && this.#read(stored);
    return message?.type === "heartbeat" ? message : undefined;
  }

  async storedUpdates(): Promise<Update[]> {
    const stored = await readStream(this.#link.current, this.#stream);
    return stored
      .filter(({ subject }) => uidOfSubject(subject) === this.#claimant.uid)
      .map((wire) => this.#read(wire))
      .filter((message) => message?.type === "update");
  }

  onRepublishRequest(listener: (above: Position, byUid: boolean) => void): Stoppable {
    return subscribe(this.#link, this.#log, republishSubject(this.#claimant.cluster), (data) => {
      const { above, uid } = decodeRepublishRequest(data);
      if (!uid || uid === this.#claimant.uid) listener(above, uid !== "");
    });
  }

  onRefusal(listener: (boundTo: string) => void): Stoppable {
    return subscribe(this.#link, this.#log, refusalSubject(this.#claimant.cluster), (data) => {
      const { uid, boundTo } = decodeRefusal(data);
      if (uid === this.#claimant.uid) listener(boundTo);
    });
  }

  #read(wire: Wire): ClusterMessage | undefined {
    return readOrRefuse(wire.subject, this.#log, () => fromWire(this.#claimant.cluster, wire));
  }
}
