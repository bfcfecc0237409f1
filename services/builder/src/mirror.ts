import { type Heartbeat, isUnreadable, type Update } from "@chancery/bus";
import {
  comparePositions,
  Digest,
  kindIn,
  laterPosition,
  ORIGIN,
  type Position,
  REFERRED_KINDS,
} from "@chancery/model";

/** By object key. Undefined is a deletion that a listing implied, for which there is no message. */
export type Updates = Map<string, Received | undefined>;

export interface Received extends Update {
  readonly receivedAt: number;
}

export interface Batch {
  readonly updates: Updates;
  /** Nothing up to here is missing. */
  readonly position: Position;
  /** Nothing in it is later than this. The two differ from a gap until the next heartbeat. */
  readonly reach: Position;
}

/** Heartbeats in a row that must disagree before a new listing is worth its cost. A lagging reader disagrees too. */
const PATIENCE = { caughtUp: 2, lagging: 10 };

const UNKNOWN_HASH = "?";

/**
 * What the builder knows of one cluster's stream. Messages may be missing, repeated, or from a restored copy,
 * so it orders them by position, and believes in a deletion only from a tombstone or a matching digest.
 */
export class Mirror {
  /** Everything up to here was read with no gap. Undefined until a listing is known to be complete. */
  #verified: Position | undefined;
  #latest = ORIGIN;
  #floor = ORIGIN;
  /** A tombstone's hash is empty. It stays until the next heartbeat, to outrank an older update. */
  readonly #entries = new Map<string, { hash: string; position: Position; file?: string }>();
  readonly #tombstones = new Set<string>();
  /** Of the objects published in the latest epoch. */
  #digest = new Digest();
  /** It holds objects that the listing lacks, because their files or kinds cannot be read. */
  #isSparing = false;
  #disagreements = 0;
  #arriving: Updates = new Map();
  #ready: Batch | undefined;
  heartbeat: Heartbeat | undefined;

  get floor(): Position {
    return this.#floor;
  }

  /** Forgets the stream. The next listing brings every object again, and deletes those of `held` that it lacks. */
  startOver(held: Iterable<string>): void {
    this.require(this.#verified ?? ORIGIN);
    this.#entries.clear();
    for (const key of held) this.#entries.set(key, { hash: UNKNOWN_HASH, position: ORIGIN });
    this.#tombstones.clear();
    [this.#verified, this.#latest, this.#digest] = [undefined, ORIGIN, new Digest()];
    [this.#arriving, this.#ready] = [new Map(), undefined];
  }

  /** Something was built from this position. Nothing older may be built on top of it. */
  require(position: Position): void {
    this.#floor = laterPosition(this.#floor, position);
  }

  update(update: Received, caughtUp: boolean): void {
    const { key, hash, position } = update;
    const before = this.#entries.get(key);
    const known = laterPosition(this.#verified ?? ORIGIN, before?.position ?? ORIGIN);
    if (position.epoch < this.#latest.epoch || comparePositions(position, known) <= 0) return;
    this.#advanceTo(position);

    const counted = before?.position.epoch === position.epoch ? before.hash : "";
    this.#digest.replace(key, counted || undefined, hash || undefined);
    this.#entries.set(key, { hash, position, file: update.file });
    if (!hash) this.#tombstones.add(key);
    if (hash !== (before?.hash ?? "")) this.#arriving.set(key, update);

    // A new listing waits for its heartbeat, which brings its deletions and its position.
    if (this.#verified?.epoch !== position.epoch) return;
    const follows = this.#verified.sequence + 1 === position.sequence;
    if (follows) this.#verified = position;
    // After a gap, what an object refers to may have been overwritten, and so be further on in the stream.
    if (!update.continued && (follows || caughtUp)) this.#release();
  }

  /** Gives the position that a new listing must stand above, if the watcher should be asked for one. */
  vouch(heartbeat: Heartbeat, caughtUp: boolean): Position | undefined {
    const { position, digest } = heartbeat;
    const isLatest = comparePositions(position, this.#latest) >= 0;
    if (isLatest) this.#advanceTo(position);
    if (isLatest && digest === this.#digest.toString()) {
      this.#sweep(heartbeat);
      this.#verified = position;
      this.heartbeat = heartbeat;
    }
    if (isLatest && (caughtUp || this.heartbeat === heartbeat)) this.#release();

    const agrees = this.heartbeat === heartbeat && comparePositions(position, this.#floor) >= 0;
    this.#disagreements = agrees ? 0 : this.#disagreements + 1;
    if (this.#disagreements < (caughtUp ? PATIENCE.caughtUp : PATIENCE.lagging)) return undefined;
    this.#disagreements = 0;
    return laterPosition(this.#latest, this.#floor);
  }

  /** Whole batches only. The first result is the complete listing. */
  take(): Batch | undefined {
    const ready = this.#ready;
    if (!ready || comparePositions(ready.position, this.#floor) < 0) return undefined;
    this.#ready = undefined;
    return ready;
  }

  #advanceTo(position: Position): void {
    if (position.epoch > this.#latest.epoch) this.#digest = new Digest();
    this.#latest = laterPosition(this.#latest, position);
  }

  #sweep({ position: { epoch }, unreadableFiles, unreadableKinds }: Heartbeat): void {
    for (const key of this.#tombstones) if (!this.#entries.get(key)?.hash) this.#entries.delete(key);
    this.#tombstones.clear();
    if (this.#verified?.epoch === epoch && !this.#isSparing) return;
    const unlisted = [...this.#entries].filter(([, { position }]) => position.epoch !== epoch);
    const isUnknown = (key: string, file?: string) =>
      unreadableKinds.includes(kindIn(key)) || (!!file && isUnreadable(file, unreadableFiles));
    const unknown = unlisted.filter(([key, { file }]) => isUnknown(key, file));
    this.#isSparing = unknown.length > 0;
    // A watcher that cannot read a Gateway or a policy does not list its Secrets and CA bundles either.
    const unreferred = unknown.some(([, { file }]) => file)
      ? REFERRED_KINDS
      : this.#isSparing
        ? ["ConfigMap"]
        : [];
    for (const [key, { file }] of unlisted) {
      if (isUnknown(key, file) || unreferred.includes(kindIn(key))) continue;
      this.#entries.delete(key);
      this.#arriving.set(key, undefined);
    }
  }

  #release(): void {
    if (!this.#verified) return;
    const updates = this.#ready?.updates ?? new Map();
    for (const [key, update] of this.#arriving) updates.set(key, update);
    this.#arriving = new Map();
    this.#ready = { updates, position: this.#verified, reach: this.#latest };
  }
}
