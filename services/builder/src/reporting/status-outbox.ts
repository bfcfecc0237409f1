import type { StatusStream, StatusUpdate } from "@chancery/bus";
import type { ReportedStatus } from "@chancery/gateway-api";
import { Worker } from "@chancery/lifecycle";
import { comparePositions, hashOf, type Position, parseKey } from "@chancery/model";
import { type Logger, now } from "@chancery/telemetry";

const AT_ONCE = 128;
/** One that is restarting is not lost. */
const OPERATOR = { lookEveryMs: 1_000, lostAfterMs: 10_000 };
const TOMBSTONE_LIFE_MS = 24 * 60 * 60_000;

type Subject = Pick<StatusUpdate, "fleet" | "key">;

export interface OutboxParts {
  readonly stream: StatusStream;
  readonly log: Logger;
  /** What this builder has read of the cluster. */
  readonly position: () => Position;
  /** Whether that object still has a part in that fleet. */
  readonly exists: (subject: Subject) => boolean;
  /** Whether this builder answers for that fleet now. Call `doubt` when it comes to. */
  readonly mayPublish: (fleet: string) => boolean;
}

const idOf = ({ fleet, key }: Subject): string => `${fleet} ${key}`;

/** Keeps one cluster's statuses on the bus: only what changed, and again whatever the bus has lost. */
export class StatusOutbox {
  readonly #parts: OutboxParts;
  readonly #worker: Worker;
  readonly #wanted = new Map<string, StatusUpdate>();
  readonly #stored = new Map<string, { hash: string; position: Position }>();
  readonly #tombstones = new Map<string, Subject & { at: number }>();
  readonly #dirty = new Set<string>();
  #content: string | undefined;
  #doubts = 0;
  #lookedAt = 0;
  #followedAt: number | undefined;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#worker = new Worker(() => this.#send(), {
      task: "publish statuses",
      log: parts.log,
      everyMs: 2_000,
    });
    void this.#worker.kick();
  }

  /** The fleet is empty for an object that belongs to none. Undefined withdraws the status. */
  set(subject: Subject, reported: ReportedStatus | undefined): void {
    const id = idOf(subject);
    if (!reported && this.#content && !this.#stored.has(id) && !this.#wanted.has(id)) return;
    this.#wanted.set(id, {
      ...subject,
      position: this.#parts.position(),
      status: reported ? JSON.stringify(reported) : "",
    });
    this.#dirty.add(id);
    this.#worker.kickWithin(10);
  }

  /** Whether an operator reads these statuses. Empty until that has been looked into. */
  get operator(): "connected" | "lost" | "none" | "" {
    if (this.#followedAt === undefined) return this.#lookedAt > 0 ? "none" : "";
    return this.#lookedAt - this.#followedAt > OPERATOR.lostAfterMs ? "lost" : "connected";
  }

  /** Another builder may have published meanwhile. */
  doubt(): void {
    this.#doubts++;
    this.#content = undefined;
    this.#worker.kickWithin(10);
  }

  async stop(): Promise<void> {
    if (this.#dirty.size > 0) await this.#worker.kick();
    await this.#worker.stop();
  }

  async #send(): Promise<void> {
    const content = await this.#parts.stream.ensure();
    if (content !== this.#content) await this.#readStream(content);

    const failures: unknown[] = [];
    for (const ids = [...this.#dirty]; ids.length > 0; ) {
      const sent = await Promise.allSettled(ids.splice(0, AT_ONCE).map((id) => this.#publish(id)));
      failures.push(...sent.flatMap((result) => (result.status === "rejected" ? result.reason : [])));
    }
    if (failures.length > 0) throw failures[0];

    if (now() - this.#lookedAt > OPERATOR.lookEveryMs) {
      const isFollowed = await this.#parts.stream.isFollowed();
      this.#lookedAt = now();
      if (isFollowed) this.#followedAt = this.#lookedAt;
    }

    for (const [id, tombstone] of this.#tombstones) {
      if (now() - tombstone.at < TOMBSTONE_LIFE_MS) break;
      await this.#parts.stream.purge(tombstone);
      this.#tombstones.delete(id);
    }
  }

  async #readStream(content: string): Promise<void> {
    const doubts = this.#doubts;
    const updates = await this.#parts.stream.stored();
    this.#stored.clear();
    this.#tombstones.clear();
    if (doubts === this.#doubts) this.#content = content;
    for (const update of updates) this.#note(update);
    for (const id of this.#wanted.keys()) this.#dirty.add(id);
    for (const { fleet, key, status } of updates) {
      // Of a kind that only a newer release knows, this builder cannot tell.
      if (status && parseKey(key) && !this.#parts.exists({ fleet, key })) this.set({ fleet, key }, undefined);
    }
  }

  async #publish(id: string): Promise<void> {
    const [update, stored] = [this.#wanted.get(id), this.#stored.get(id)];
    this.#dirty.delete(id);
    if (!update) return;
    // What a builder that had read further has said stands.
    const isStale = stored && comparePositions(update.position, stored.position) < 0;
    const isNews = stored ? stored.hash !== hashOf(update.status) : update.status !== "";
    if (isNews && !isStale && this.#parts.mayPublish(update.fleet)) {
      await this.#parts.stream.publish(update).catch((error) => {
        this.#dirty.add(id);
        throw error;
      });
      this.#note(update);
    }
    if (!update.status && this.#wanted.get(id) === update) this.#wanted.delete(id);
  }

  #note({ fleet, key, status, position }: StatusUpdate): void {
    const id = idOf({ fleet, key });
    this.#tombstones.delete(id);
    if (status) this.#stored.set(id, { hash: hashOf(status), position });
    else this.#stored.delete(id);
    if (!status) this.#tombstones.set(id, { fleet, key, at: now() });
  }
}
