import { keyFingerprintOf, succeed } from "@chancery/certs";
import {
  keyOf,
  type ObjectRef,
  type PublishedObject,
  type PublishedRecord,
  parseKey,
  type Refusal,
  type SealedSecret,
} from "@chancery/model";
import { now } from "@chancery/telemetry";
import type { Accepted, AcceptedForms } from "../accepted-forms.ts";
import { Deadlines, NEVER } from "./deadlines.ts";
import { Referrers, type Written } from "./referrers.ts";

const DEFAULT_GRACE_MS = 5 * 60_000;

interface Change {
  readonly ref: ObjectRef;
  /** Undefined for a Secret that the watcher has withdrawn. */
  readonly published: PublishedRecord | undefined;
}

type Decision = Change & Written;

const asSecret = (object: PublishedObject | undefined): SealedSecret | undefined =>
  object?.kind === "Secret" ? object : undefined;

const deleted = (withdrawAt: number): Refusal => ({
  field: "",
  message: `it was deleted, and its certificate is withdrawn at ${new Date(withdrawAt).toISOString()}; create it again before then, or stop referring to it`,
});

const BLOCKED: Refusal = {
  field: 'data["tls.key"]',
  message: "this key is blocked by the hub; issue a certificate for a new key",
};

const holdsKeyOf = (fingerprints: ReadonlySet<string>, secret: SealedSecret | undefined): boolean =>
  fingerprints.size > 0 &&
  secret !== undefined &&
  fingerprints.has(keyFingerprintOf(secret.certificate.chain) ?? "");

const NONE: ReadonlySet<string> = new Set();

/** Decides what is served for each of a cluster's Secrets, from what is published, what is remembered and the time. */
export class Secrets {
  readonly #accepted: AcceptedForms;
  readonly #deadlines: Deadlines;
  readonly #graceMs: number;
  readonly #referrers = new Referrers();
  readonly #published = new Map<string, PublishedRecord>();

  readonly #blockedKeys: () => ReadonlySet<string>;
  #blocked = NONE;

  /** `onDeadline` asks for a call of `resolve`. */
  constructor(
    accepted: AcceptedForms,
    onDeadline: () => void,
    graceMs = DEFAULT_GRACE_MS,
    blockedKeys = () => NONE,
  ) {
    this.#blockedKeys = blockedKeys;
    this.#accepted = accepted;
    this.#deadlines = new Deadlines(onDeadline);
    this.#graceMs = graceMs;
  }

  /** Gives the records of these Secrets, and of any that the other objects' changes or the time have affected. */
  resolve(changes: readonly Change[], others: readonly Written[]): Decision[] {
    const time = now();
    for (const { ref, published } of changes) {
      if (published) this.#published.set(keyOf(ref), published);
      else this.#published.delete(keyOf(ref));
    }
    const { unused, recast } = this.#referrers.apply(others);
    const keys = new Set([
      ...changes.map(({ ref }) => keyOf(ref)),
      ...this.#deadlines.takeDue(time),
      ...this.#reblocked(),
      ...unused.filter((key) => this.#accepted.get(key)?.withdrawAt),
      ...recast.filter((key) => this.#published.has(key)),
      // One that is remembered and not listed was deleted, perhaps while no builder ran.
      ...this.#accepted.recalledKeys,
    ]);
    return [...keys].flatMap((key) => {
      const ref = parseKey(key);
      return ref?.kind === "Secret" ? this.#decide(ref, time) : [];
    });
  }

  stop(): void {
    this.#deadlines.stop();
  }

  /** The Secrets that hold a key which has been blocked, or is so no longer. */
  #reblocked(): string[] {
    const [before, now] = [this.#blocked, this.#blockedKeys()];
    this.#blocked = now;
    if (before === now) return [];
    const moved = new Set([...before, ...now].filter((one) => before.has(one) !== now.has(one)));
    return (moved.size > 0 ? [...this.#accepted.keys()] : []).filter((key) =>
      [this.#published.get(key), this.#accepted.get(key)].some((form) =>
        holdsKeyOf(moved, asSecret(form?.object)),
      ),
    );
  }

  #decide(ref: ObjectRef, time: number): Decision {
    const key = keyOf(ref);
    const current = this.#published.get(key);
    if (current?.object?.kind === "Credentials") {
      // They are remembered only to outlast a loss of NATS. Nothing stands in for them, and they have no grace.
      this.#accepted.set(key, { object: current.object });
      this.#deadlines.set(key, NEVER);
      return { ref, published: current, record: current };
    }

    const remembered = this.#accepted.get(key);
    const lastGood = [asSecret(remembered?.object)].find((secret) => !holdsKeyOf(this.#blocked, secret));
    const withdrawAt = current || !lastGood ? undefined : this.#endOfGrace(key, remembered, time);
    const published = withdrawAt ? { ref, refusal: deleted(withdrawAt) } : current;

    const fault = holdsKeyOf(this.#blocked, asSecret(published?.object)) ? BLOCKED : published?.refusal;
    const candidate = fault ? lastGood : asSecret(published?.object);
    const succession =
      candidate && succeed(lastGood ?? candidate, candidate, time, this.#referrers.roleOf(key));
    this.#accepted.set(key, succession && { object: succession.kept, withdrawAt });
    this.#deadlines.set(key, Math.min(withdrawAt ?? NEVER, succession?.deadline ?? NEVER));

    const refusal = fault ?? succession?.refusal;
    if (succession) return { ref, published, record: { ref, object: succession.served, refusal } };
    return { ref, published, record: fault === BLOCKED ? { ref, refusal } : published };
  }

  /** Undefined if there is no grace, or none left. A shorter setting brings the end forward; nothing moves it back. */
  #endOfGrace(key: string, remembered: Accepted | undefined, time: number): number | undefined {
    const end = Math.min(remembered?.withdrawAt ?? NEVER, Math.floor(time + this.#graceMs));
    return remembered && this.#referrers.has(key) && time < end ? end : undefined;
  }
}
