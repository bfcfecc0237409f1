import { createPrivateKey, X509Certificate } from "node:crypto";
import { Confidential } from "@chancery/model";
import { Blocked } from "../../certificates/mode.ts";
import type { State } from "../../certificates/state.ts";
import { type AcmeRecord, type OpenOrder, record } from "./record.ts";

const RECORD = "acme.json";
const PENDING_KEY = "pending.key";
const MAX_LEFTOVERS = 8;

/** A certificate's record, and the key that its order is for. Every change is stored before it is acted on. */
export class Ledger {
  readonly #state: State;
  #record: AcmeRecord;
  #pendingKey: Confidential | undefined;

  private constructor(state: State, stored: AcmeRecord, pendingKey: string | undefined) {
    this.#state = state;
    this.#record = stored;
    this.#pendingKey = pendingKey ? new Confidential(Buffer.from(pendingKey)) : undefined;
  }

  static async open(state: State): Promise<Ledger> {
    const { [RECORD]: text = "{}", [PENDING_KEY]: pendingKey } = await state.read();
    try {
      if (pendingKey) createPrivateKey(pendingKey);
      return new Ledger(state, record.parse(JSON.parse(text)), pendingKey);
    } catch {
      throw new Blocked(
        "StateDamaged",
        "this certificate's -issuance Secret cannot be read; delete that Secret to start afresh",
      );
    }
  }

  get record(): AcmeRecord {
    return this.#record;
  }

  get pendingKey(): Confidential | undefined {
    return this.#pendingKey;
  }

  /** Whether the chain is the one that the order was for. */
  isFulfilledBy(chain: string): boolean {
    const key = this.#pendingKey && createPrivateKey(Buffer.from(this.#pendingKey.reveal()));
    return key !== undefined && new X509Certificate(chain).checkPrivateKey(key);
  }

  /** The pending key lasts as long as the order. */
  async save(change: Partial<AcmeRecord>, pendingKey = this.#pendingKey): Promise<void> {
    const next = { ...this.#record, ...change };
    const key = next.order && pendingKey;
    await this.#state.write({
      [RECORD]: JSON.stringify(next),
      ...(key && { [PENDING_KEY]: Buffer.from(key.reveal()).toString() }),
    });
    this.#record = next;
    this.#pendingKey = key;
  }

  /** The change that replaces the order, or ends it, and leaves its proofs to be withdrawn. */
  succeededBy(order: OpenOrder | undefined, now: number): Partial<AcmeRecord> {
    const { leftovers, order: { proofs } = {} } = this.#record;
    const added = proofs ? [{ proofs, since: now, retryAt: now }] : [];
    return { order, leftovers: [...leftovers, ...added].slice(-MAX_LEFTOVERS) };
  }
}
