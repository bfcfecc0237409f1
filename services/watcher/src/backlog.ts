import { keyOf, SERVICE_NAME_LABEL, secretsNamedBy } from "@chancery/model";
import type { Prepared } from "./prepare.ts";
import { decidesOnSecrets, type Observed } from "./selection.ts";

const LISTED_AT_ONCE = 32;

/** A change to one object. */
export interface Change {
  /** Undefined for a deletion. */
  readonly observed: Observed | undefined;
  readonly observedAt: number;
  /** When it arrived, on the monotonic clock. */
  readonly since: number;
  /** The trace of whoever wrote it. */
  readonly parent?: string | undefined;
}

export interface PreparedChange extends Change {
  readonly prepared: Prepared | undefined;
}

export interface BacklogParts {
  prepare(observed: Observed): Promise<Prepared>;
  isPublished(key: string): boolean;
}

/**
 * Orders changes around the slow work of checking and sealing Secrets. Other kinds overtake waiting Secrets, and
 * keep their order among themselves: while a Gateway waits for a Secret that it may use, all that follows waits
 * with it. Only endpoints go past that too. It holds the latest change per key, and takes one call at a time.
 */
export class Backlog {
  readonly #parts: BacklogParts;
  /** Secrets that the held changes wait for. */
  readonly #needed = new Map<string, Change>();
  readonly #waiting = new Map<string, Change>();
  #held = new Map<string, PreparedChange>();
  #free = new Map<string, PreparedChange>();
  #isListing = true;

  constructor(parts: BacklogParts) {
    this.#parts = parts;
  }

  get secretCount(): number {
    return this.#needed.size + this.#waiting.size;
  }

  /** When the oldest change that it holds arrived. */
  get oldest(): number {
    const changes = [this.#needed, this.#waiting, this.#held, this.#free].flatMap((queue) => [
      ...queue.values(),
    ]);
    return changes.reduce((oldest, { since }) => Math.min(oldest, since), Number.POSITIVE_INFINITY);
  }

  /** Takes changes that were observed together. */
  async add(changes: ReadonlyMap<string, Change>): Promise<void> {
    for (const [key, change] of changes) {
      const { observed } = change;
      const before = this.#needed.get(key) ?? this.#waiting.get(key) ?? this.#held.get(key);
      const since = before?.since ?? change.since;
      if (observed?.ref.kind === "Secret") {
        // It takes the place of its earlier form, which must not go out after it.
        const isNeeded = this.#held.delete(key) || this.#needed.has(key) || this.#isListing;
        (isNeeded ? this.#needed : this.#waiting).set(key, { ...change, since });
      } else {
        this.#needed.delete(key);
        this.#waiting.delete(key);
        this.#held.set(key, {
          ...change,
          since,
          prepared: observed && (await this.#parts.prepare(observed)),
        });
      }
    }
    if (this.#isListing) return;
    this.#needSecretsOf(changes);
    for (const key of changes.keys()) this.#freeIfEndpoints(key);
  }

  /** Prepares the Secret that is wanted most. Nothing can overtake a listing, so its Secrets are sealed side by side. */
  async advance(): Promise<void> {
    const [from, to] = this.#needed.size > 0 ? [this.#needed, this.#held] : [this.#waiting, this.#free];
    const turn: Promise<[string, PreparedChange]>[] = [];
    for (const [key, change] of from) {
      if (change.observed)
        turn.push(this.#parts.prepare(change.observed).then((prepared) => [key, { ...change, prepared }]));
      if (!this.#isListing || turn.length === LISTED_AT_ONCE) break;
    }
    for (const [key, change] of await Promise.all(turn)) {
      to.set(key, change);
      from.delete(key);
    }
  }

  /** What may go out now, as one batch. The first result is the complete listing. */
  take(): Map<string, PreparedChange> | undefined {
    if (this.#isListing && this.#needed.size > 0) return undefined;
    this.#isListing = false;
    const batch = this.#free;
    this.#free = new Map();
    if (this.#needed.size > 0) return batch;
    for (const [key, change] of this.#held) batch.set(key, change);
    this.#held = new Map();
    return batch;
  }

  /** A new grant or class can let a listener use a Secret that was never published, though no listener changed. */
  #needSecretsOf(changes: ReadonlyMap<string, Change>): void {
    if (![...changes.keys()].some(decidesOnSecrets)) return;
    const named = [...changes.values()].flatMap(({ observed }) => {
      const object = observed?.object;
      return object?.kind === "Gateway" || object?.kind === "ListenerSet" ? secretsNamedBy(object) : [];
    });
    const unpublished = [...this.#waiting.keys()].filter((key) => !this.#parts.isPublished(key));
    for (const key of [...named.map(keyOf), ...unpublished]) {
      const change = this.#waiting.get(key);
      if (change) this.#needed.set(key, change);
      this.#waiting.delete(key);
    }
  }

  /** Endpoints stay with a held change to their Service, which may rename their port. A deletion stays too. */
  #freeIfEndpoints(key: string): void {
    const change = this.#held.get(key);
    const slice = change?.observed?.object;
    if (!change || slice?.kind !== "EndpointSlice") return;
    const { namespace, labels } = slice.metadata;
    if (this.#held.has(keyOf({ kind: "Service", namespace, name: labels[SERVICE_NAME_LABEL] ?? "" }))) return;
    this.#held.delete(key);
    this.#free.set(key, change);
  }
}
