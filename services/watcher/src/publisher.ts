import type { ClusterStream, Heartbeat } from "@chancery/bus";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { comparePositions } from "@chancery/model";
import type { Leadership } from "@chancery/source";
import { now, type Telemetry } from "@chancery/telemetry";
import { Epoch, type Observation, type Vitals } from "./epoch.ts";
import { describeNameRefusal, type Identity } from "./identity.ts";
import { Standing } from "./standing.ts";

const HEARTBEAT_MS = 1_000;
/** How long a watcher's source gets to show it whatever its predecessor had seen. */
const CATCH_UP_MS = 900;

export interface PublisherParts {
  readonly identity: Identity;
  readonly stream: ClusterStream;
  readonly leadership: Leadership;
  readonly telemetry: Telemetry;
  /** The complete listing, which the caller keeps current. */
  readonly objects: ReadonlyMap<string, Observation>;
  vitals(): Omit<Vitals, "roundTrip">;
  /** On the monotonic clock, a time before which every change that arrived is in `objects`. */
  currentUpTo(): number;
}

/** Keeps a cluster's stream equal to the objects that it is given, whatever happens to the stream. */
export class Publisher {
  readonly #parts: PublisherParts;
  readonly #standing: Standing;
  readonly #heart: Worker;
  readonly #subscriptions: Stoppable[];
  #epoch: Epoch | undefined;
  #highestEpoch = 0;
  #republishAsked = false;
  #mayListAt: number | undefined;
  /** The UID of the other cluster that holds this one's name. */
  #refusedFor = "";
  #lastLedAt = 0;

  constructor(parts: PublisherParts) {
    const { stream, leadership, telemetry } = parts;
    const { log } = telemetry;
    this.#parts = parts;
    this.#standing = new Standing(leadership, log);
    this.#heart = new Worker(() => this.#beat(), { task: "publish", log, everyMs: HEARTBEAT_MS });
    this.#subscriptions = [
      stream.onRefusal((boundTo) => this.#setRefusal(boundTo)),
      stream.onRepublishRequest((above, byUid) => {
        if (byUid) this.#setRefusal("");
        this.#highestEpoch = Math.max(this.#highestEpoch, above.epoch);
        this.#republishAsked = true;
        this.wake();
      }),
    ];
    this.wake();
  }

  get isPublishing(): boolean {
    return this.#standing.mayPublish && this.#epoch?.vouched !== undefined;
  }

  get unreadyBecause(): string | undefined {
    if (this.#refusedFor) return describeNameRefusal(this.#parts.identity, this.#refusedFor);
    const isSettled = this.isPublishing || this.#standing.isStandingBy;
    return this.#heart.failure ?? (isSettled ? undefined : "the listing is being published");
  }

  wake(): void {
    void this.#heart.kick();
  }

  publish(changes: ReadonlyMap<string, Observation>): void {
    this.#epoch?.publish(changes);
  }

  /** Deletes nothing. The last heartbeat lets a builder that starts later trust what is stored. */
  async stop(): Promise<void> {
    await Promise.all(this.#subscriptions.map((subscription) => subscription.stop()));
    if (this.#epoch) await this.#heart.kick();
    await this.#heart.stop();
    this.#endEpoch();
  }

  async #beat(): Promise<void> {
    const { stream, currentUpTo } = this.#parts;
    const askedAt = now();
    const own = this.#epoch?.position.epoch;
    const { stored, isOvertaken } = await this.#standing.look(() => stream.lastHeartbeat(), own);
    const vitals = { ...this.#parts.vitals(), roundTrip: now() - askedAt };
    this.#highestEpoch = Math.max(this.#highestEpoch, stored?.position.epoch ?? 0);
    if (isOvertaken) this.#endEpoch();
    if (!this.#standing.mayPublish) return this.#standBy(stored, vitals);

    this.#lastLedAt = now();
    if (!stored) await stream.ensure();
    // What it published before it was refused is of no use to the hub, and holds sealed keys.
    if (this.#refusedFor) return stream.purge(await this.#announce(vitals));
    if (!this.#epoch) {
      this.#mayListAt ??= stored ? await this.#fence(vitals) : 0;
      if (currentUpTo() < this.#mayListAt) return;
    }
    const reason = this.#reasonToList(stored);
    if (reason) this.#list(reason);
    else await this.#epoch?.beat(vitals);
  }

  /**
   * A leader that has lost its Lease publishes no change. Until another takes over it repeats its heartbeat, so that
   * the hub can tell an API server that is away from a watcher that is dead.
   */
  async #standBy(stored: Heartbeat | undefined, vitals: Vitals): Promise<void> {
    this.#mayListAt = undefined;
    if (stored) this.#setRefusal(stored.refusedFor);
    if (stored?.position.epoch !== this.#epoch?.position.epoch) this.#endEpoch();
    await this.#epoch?.beat({
      ...vitals,
      sourceContactAt: Math.min(vitals.sourceContactAt, this.#lastLedAt),
    });
  }

  /**
   * A predecessor may have published a change that this watcher is yet to see, and a listing would undo it.
   * So first a heartbeat that vouches for nothing ends that watcher's epoch. Gives when to list.
   */
  async #fence(vitals: Vitals): Promise<number> {
    this.#advanceEpoch();
    await this.#announce(vitals);
    return performance.now() + CATCH_UP_MS;
  }

  #announce(vitals: Vitals): Promise<number> {
    const position = { epoch: this.#highestEpoch, sequence: 0 };
    const said = { position, digest: "", refusedFor: this.#refusedFor, sentAt: now() };
    return this.#parts.stream.publish({ type: "heartbeat", ...said, ...vitals });
  }

  #reasonToList(stored: Heartbeat | undefined): string | undefined {
    if (!this.#epoch) return "this watcher is taking over";
    if (this.#republishAsked) return "a builder asked for it";
    const { vouched } = this.#epoch;
    if (!vouched) return undefined;
    if (!stored) return "the stream was wiped";
    return comparePositions(stored.position, vouched) < 0 ? "the stream went back in time" : undefined;
  }

  #list(reason: string): void {
    const { stream, objects, telemetry } = this.#parts;
    this.#republishAsked = false;
    this.#endEpoch();
    const epoch = this.#advanceEpoch();
    telemetry.log.info({ epoch, objects: objects.size, reason }, "publishing a complete listing");
    this.#epoch = new Epoch(epoch, objects, {
      stream,
      tracer: telemetry.tracer,
      mayPublish: () => this.#standing.mayPublish && !this.#refusedFor,
      onListed: () => this.wake(),
    });
  }

  #advanceEpoch(): number {
    this.#highestEpoch = Math.max(Math.floor(now()), this.#highestEpoch + 1);
    return this.#highestEpoch;
  }

  #endEpoch(): void {
    this.#epoch?.end();
    this.#epoch = undefined;
  }

  #setRefusal(boundTo: string): void {
    if (boundTo === this.#refusedFor) return;
    const { identity, telemetry } = this.#parts;
    this.#refusedFor = boundTo;
    if (boundTo) {
      this.#endEpoch();
      telemetry.log.error(describeNameRefusal(identity, boundTo));
    } else {
      telemetry.log.info("the hub has given this cluster its name");
    }
  }
}
