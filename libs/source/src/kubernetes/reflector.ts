import type { Kind } from "@chancery/model";
import { Ledger, type Named } from "../ledger.ts";
import type { SourceChanges } from "../source.ts";
import type { Trim } from "./collection.ts";
import type { Connection } from "./connection.ts";
import { Follower, type Gap } from "./follower.ts";

/** Follows some kinds in all namespaces: one complete listing, and then what changes. */
export class Reflector<Item extends Named> {
  readonly #ledger = new Ledger<Item>();
  readonly #signal: AbortSignal;
  readonly #followers: readonly Follower<Item>[];
  #listener: ((changes: SourceChanges<Item>) => void) | undefined;

  constructor({ api, tuning, log, signal }: Connection, kinds: readonly Kind[], trim: Trim<Item>) {
    const context = {
      api,
      tuning,
      log,
      trim,
      ledger: this.#ledger,
      onContact: () => this.#tellOnceComplete(),
    };
    this.#signal = signal;
    this.#followers = kinds.map((kind) => new Follower(kind, context));
  }

  /** Ends when the connection is closed. */
  async run(onChanges: (changes: SourceChanges<Item>) => void): Promise<void> {
    this.#listener = onChanges;
    await Promise.all(this.#followers.map((follower) => follower.run(this.#signal)));
  }

  /** On a healthy but quiet cluster this lags by up to `watchSeconds`. */
  lastContact(): number {
    return Math.min(...this.#followers.map((follower) => follower.lastContact));
  }

  #tellOnceComplete(): void {
    if (!this.#listener || this.#signal.aborted || this.lastContact() === 0) return;
    const kindsThatAre = (gap: Gap) => this.#followers.flatMap((one) => (one.gap === gap ? one.kind : []));
    this.#ledger.tell(this.#listener, [], {
      absentKinds: kindsThatAre("absent"),
      unreadableKinds: kindsThatAre("unreadable"),
    });
  }
}
