import type { ClusterStream, Heartbeat } from "@chancery/bus";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { comparePositions } from "@chancery/model";
import { now, type Telemetry } from "@chancery/telemetry";
import { Epoch, type Observation, type Vitals } from "./epoch.ts";

const HEARTBEAT_MS = 1_000;
/** How long a later watcher must be silent before this one takes the cluster back. */
const TAKEOVER_AFTER_MS = 3_500;

/** How long a watcher's source gets to show it whatever its predecessor had seen. */
const CATCH_UP_MS = 900;

/** Keeps a cluster's stream equal to the objects that it is given, whatever happens to the stream. */
export class Publisher {
  readonly #stream: ClusterStream;
  readonly #telemetry: Telemetry;
  readonly #vitals: () => Omit<Vitals, "roundTrip">;
  readonly #objects = new Map<string, Observation>();
  readonly #heart: Worker;
  readonly #requests: Stoppable;
  #hasListing = false;
  #epoch: Epoch | undefined;
  #highestEpoch = 0;
  #republishAsked = false;
  #mayListAt: number | undefined;
  /** A watcher of the same cluster that started later. This one stands by while it lives. */
  #rival: { sentAt: number; heardAt: number } | undefined;

  constructor(stream: ClusterStream, telemetry: Telemetry, vitals: () => Omit<Vitals, "roundTrip">) {
    this.#stream = stream;
    this.#telemetry = telemetry;
    this.#vitals = vitals;
    this.#heart = new Worker(() => this.#beat(), {
      task: "publish",
      log: telemetry.log,
      everyMs: HEARTBEAT_MS,
    });
    this.#requests = stream.onRepublishRequest((above) => {
      this.#highestEpoch = Math.max(this.#highestEpoch, above.epoch);
      this.#republishAsked = true;
      if (this.#hasListing) void this.#heart.kick();
    });
  }

  get isPublishing(): boolean {
    return this.#epoch?.vouched !== undefined;
  }

  get unreadyBecause(): string | undefined {
    if (!this.#hasListing) return "the source has not been listed yet";
    return (
      this.#heart.failure ?? (this.isPublishing || this.#rival ? undefined : "the listing is being published")
    );
  }

  get objectCount(): number {
    return this.#objects.size;
  }

  /** Whether a change would say anything that the stream does not. */
  isNews(key: string, prepared: Observation["prepared"]): boolean {
    const before = this.#objects.get(key)?.prepared;
    return before?.hash !== prepared?.hash || before?.file !== prepared?.file;
  }

  /** The first call is the complete listing. */
  submit(changes: ReadonlyMap<string, Observation>): void {
    for (const [key, observation] of changes) {
      if (observation.prepared) this.#objects.set(key, observation);
      else this.#objects.delete(key);
    }
    this.#epoch?.publish(changes);
    if (!this.#hasListing) void this.#heart.kick();
    this.#hasListing = true;
  }

  /** Deletes nothing. The last heartbeat lets a builder that starts later trust what is stored. */
  async stop(): Promise<void> {
    await this.#requests.stop();
    if (this.#epoch) await this.#heart.kick();
    await this.#heart.stop();
    this.#epoch?.end();
  }

  async #beat(): Promise<void> {
    const askedAt = now();
    const stored = await this.#stream.lastHeartbeat();
    const roundTrip = now() - askedAt;
    this.#highestEpoch = Math.max(this.#highestEpoch, stored?.position.epoch ?? 0);
    if (this.#yieldsTo(stored)) return;

    if (!stored) await this.#stream.ensure();
    this.#mayListAt ??= stored ? await this.#fence(roundTrip) : 0;
    if (performance.now() < this.#mayListAt) return;
    const reason = this.#reasonToList(stored);
    if (!reason) return this.#epoch?.beat({ ...this.#vitals(), roundTrip });

    this.#republishAsked = false;
    this.#highestEpoch = this.#nextEpoch();
    const { log, tracer } = this.#telemetry;
    log.info(
      { epoch: this.#highestEpoch, objects: this.#objects.size, reason },
      "publishing a complete listing",
    );
    this.#epoch?.end();
    const onListed = () => void this.#heart.kick();
    this.#epoch = new Epoch(this.#highestEpoch, this.#objects, { stream: this.#stream, tracer, onListed });
  }

  #nextEpoch(): number {
    return Math.max(Math.floor(now()), this.#highestEpoch + 1);
  }

  /**
   * A predecessor that still runs may have published a change that this watcher is yet to see, and a listing
   * would undo it. So first a heartbeat that vouches for nothing ends that watcher's epoch. Gives when to list.
   */
  async #fence(roundTrip: number): Promise<number> {
    this.#highestEpoch = this.#nextEpoch();
    const position = { epoch: this.#highestEpoch, sequence: 0 };
    await this.#stream.publish({
      type: "heartbeat",
      position,
      digest: "",
      sentAt: now(),
      ...this.#vitals(),
      roundTrip,
    });
    return performance.now() + CATCH_UP_MS;
  }

  #yieldsTo(stored: Heartbeat | undefined): boolean {
    if (stored && this.#epoch && stored.position.epoch > this.#epoch.position.epoch) {
      this.#telemetry.log.warn("a later watcher publishes this cluster; standing by");
      this.#epoch.end();
      this.#epoch = undefined;
      this.#rival = { sentAt: stored.sentAt, heardAt: now() };
    }
    if (!this.#rival) return false;
    if (stored && stored.sentAt !== this.#rival.sentAt)
      this.#rival = { sentAt: stored.sentAt, heardAt: now() };
    if (now() - this.#rival.heardAt > TAKEOVER_AFTER_MS) this.#rival = undefined;
    return this.#rival !== undefined;
  }

  #reasonToList(stored: Heartbeat | undefined): string | undefined {
    if (!this.#epoch) return "this watcher is taking over";
    if (this.#republishAsked) return "a builder asked for it";
    const { vouched } = this.#epoch;
    if (!vouched) return undefined;
    if (!stored) return "the stream was wiped";
    return comparePositions(stored.position, vouched) < 0 ? "the stream went back in time" : undefined;
  }
}
