import type { ClusterStream, Heartbeat } from "@chancery/bus";
import { Digest, KINDS, type Position, parseKey } from "@chancery/model";
import { describeError, now, type Tracer } from "@chancery/telemetry";
import type { Prepared } from "./prepare.ts";

/** A change to one object, and the trace that it began. */
export interface Observation {
  /** Undefined for a deletion. */
  readonly prepared: Prepared | undefined;
  readonly observedAt: number;
  readonly traceparent: string;
  /** The source's usual delay when this was seen. 0 if unknown. */
  readonly watchDelay: number;
}

/** What a heartbeat says of the watcher and its source. */
export type Vitals = Pick<Heartbeat, "sourceContactAt" | "watchDelay" | "roundTrip" | "absentKinds"> &
  Unknowns;

/** What the listing may lack although it exists. */
export type Unknowns = Pick<Heartbeat, "unreadableFiles" | "unreadableKinds">;

export interface EpochParts {
  readonly stream: ClusterStream;
  readonly tracer: Tracer;
  /** Asked before each update. Meanwhile they wait, until a heartbeat finds it true again. */
  readonly mayPublish: () => boolean;
  readonly onListed: () => void;
}

const MAX_IN_FLIGHT = 512;
/** A builder that misses a tombstone finds out from the digest, at the cost of a new listing. */
const TOMBSTONE_LIFE_MS = 60_000;

/** What is referred to is published before its referrer, and withdrawn after it. */
function rankOf([key, { prepared }]: [string, Observation]): number {
  const rank = KINDS.indexOf(parseKey(key)?.kind ?? "Namespace");
  return prepared ? rank : 2 * KINDS.length - rank;
}

/** One run of messages on a cluster's stream: a listing of every object, and then their changes. */
export class Epoch {
  readonly #stream: ClusterStream;
  readonly #tracer: Tracer;
  readonly #mayPublish: () => boolean;
  readonly #onListed: () => void;
  readonly #hashes = new Map<string, string>();
  readonly #digest = new Digest();
  /** The batch that is going out, last first. */
  #sending: [string, Observation][] = [];
  #waiting: Map<string, Observation>;
  readonly #failed = new Map<string, Observation>();
  /** By key, the latest change, until the stream has acknowledged it. */
  readonly #unacknowledged: Map<string, Observation>;
  readonly #tombstones = new Map<string, { offset: number; at: number }>();
  /** As of the last heartbeat that found nothing left to send. */
  #unknowns: Unknowns | undefined;
  #inFlight = 0;
  #firstOffset = Number.POSITIVE_INFINITY;
  #purgedOlderEpochs = false;
  #listed = false;
  #ended = false;
  position: Position;
  /** The position of the last heartbeat that the stream acknowledged. */
  vouched: Position | undefined;

  constructor(epoch: number, listing: ReadonlyMap<string, Observation>, parts: EpochParts) {
    this.position = { epoch, sequence: 0 };
    this.#waiting = new Map(listing);
    this.#unacknowledged = new Map(listing);
    this.#stream = parts.stream;
    this.#tracer = parts.tracer;
    this.#mayPublish = parts.mayPublish;
    this.#onListed = parts.onListed;
    this.#send();
  }

  /** Sends at once, with no wait for earlier acknowledgements. The changes reach the builder as one batch. */
  publish(changes: Iterable<readonly [string, Observation]>): void {
    for (const [key, observation] of changes) {
      this.#failed.delete(key);
      this.#waiting.set(key, observation);
      this.#unacknowledged.set(key, observation);
    }
    this.#send();
  }

  /** Retries what failed, vouches for all that was sent, and clears what the stream no longer needs. */
  async beat(vitals: Vitals): Promise<void> {
    this.publish([...this.#failed]);
    if (!this.#listed) return;
    if (!this.#unknowns || this.#sending.length + this.#waiting.size === 0)
      this.#unknowns = { unreadableFiles: vitals.unreadableFiles, unreadableKinds: vitals.unreadableKinds };
    const { position } = this;
    const digest = this.#digest.toString();
    const offset = await this.#stream.publish({
      type: "heartbeat",
      position,
      digest,
      refusedFor: "",
      sentAt: now(),
      ...vitals,
      ...this.#unknowns,
    });
    this.vouched = position;

    if (!this.#purgedOlderEpochs) await this.#stream.purge(Math.min(this.#firstOffset, offset));
    this.#purgedOlderEpochs = true;
    const old = [...this.#tombstones]
      .filter(([, { at }]) => at < now() - TOMBSTONE_LIFE_MS)
      .slice(0, MAX_IN_FLIGHT);
    for (const [key] of old) this.#tombstones.delete(key);
    await Promise.all(old.map(([key, tombstone]) => this.#stream.purge(tombstone.offset + 1, key)));
  }

  end(): void {
    this.#ended = true;
  }

  #send(): void {
    while (!this.#ended && this.#inFlight < MAX_IN_FLIGHT && this.#mayPublish()) {
      if (this.#sending.length === 0) {
        this.#sending = [...this.#waiting].sort((a, b) => rankOf(b) - rankOf(a));
        this.#waiting = new Map();
      }
      const next = this.#sending.pop();
      if (next) void this.#sendOne(...next);
      if (!this.#listed && this.#sending.length === 0) {
        this.#listed = true;
        this.#onListed();
      }
      if (!next) return;
    }
  }

  async #sendOne(key: string, observation: Observation): Promise<void> {
    const { prepared, observedAt, watchDelay } = observation;
    this.position = { ...this.position, sequence: this.position.sequence + 1 };
    this.#digest.replace(key, this.#hashes.get(key), prepared?.hash);
    if (prepared) this.#hashes.set(key, prepared.hash);
    else this.#hashes.delete(key);

    // A listing would be thousands of spans that say nothing.
    const span = this.#listed
      ? this.#tracer.span("publish", {
          parent: observation.traceparent,
          attributes: { "chancery.object": key },
        })
      : undefined;
    this.#inFlight++;
    try {
      const offset = await this.#stream.publish({
        type: "update",
        position: this.position,
        key,
        hash: prepared?.hash ?? "",
        record: prepared?.json ?? "",
        file: prepared?.file ?? "",
        continued: this.#sending.length + this.#waiting.size > 0,
        observedAt,
        watchDelay,
        publishedAt: now(),
        traceparent: span?.traceparent ?? observation.traceparent,
      });
      span?.end();
      if (this.#unacknowledged.get(key) === observation) this.#unacknowledged.delete(key);
      this.#firstOffset = Math.min(this.#firstOffset, offset);
      if (prepared) this.#tombstones.delete(key);
      else this.#tombstones.set(key, { offset, at: now() });
    } catch (error) {
      span?.end({ error: describeError(error) });
      if (this.#unacknowledged.get(key) === observation) this.#failed.set(key, observation);
    }
    this.#inFlight--;
    this.#send();
  }
}
