import type { HubFile, Position, Revocation } from "@chancery/model";
import { type Order, parseOrder } from "../holds.ts";
import { type Decision, outranks } from "./decisions.ts";

export const SUBJECTS = {
  /** The hub file in effect, as JSON. Empty if the builders run without one. */
  hubFile: "hub-file",
  /** The UID that holds a cluster's name. */
  binding: (cluster: string) => `binding/${cluster}`,
  /** The last epoch of a cluster that was removed. */
  removal: (cluster: string) => `removal/${cluster}`,
  /** The `Revocation` as JSON. */
  revocation: ({ cluster, proxy }: Revocation) =>
    cluster ? `revocation/cluster/${cluster}` : `revocation/proxy/${proxy}`,
  /** Who blocked the key with this fingerprint. */
  block: (fingerprint: string) => `block/${fingerprint}`,
  /** The `Order` that stands for one object, or for `WHOLE_FLEET`, which it also freezes. */
  hold: (fleet: string, object: string) => `hold/${fleet}/${object}`,
  /** Who last released it. The builder carries out each turn once. */
  release: (fleet: string, object: string) => `release/${fleet}/${object}`,
} as const;

export interface FleetOrders {
  /** By object. */
  readonly standing: ReadonlyMap<string, Order>;
  readonly releases: readonly { readonly object: string; readonly turn: number }[];
}

/** Past anything that a watcher publishes in one epoch. */
const END_OF_EPOCH = 2 ** 48;

/** What the decisions and the hub file among them come to. It forgets nothing that it has been told. */
export class Rulings {
  readonly #decisions = new Map<string, Decision>();
  #hubFile: HubFile | undefined;
  #listed = new Map<string, HubFile["clusters"][number]>();
  #filedRevocations = new Set<string>();
  #orders = new Map<string, FleetOrders>();
  #blocked: ReadonlySet<string> | undefined;

  constructor(decisions: readonly Decision[] = []) {
    this.merge(decisions);
  }

  /** False until a builder has spoken. Until then, that nothing is revoked may only mean that Redis was wiped. */
  get isKnown(): boolean {
    return this.#decisions.has(SUBJECTS.hubFile);
  }

  get hubFile(): HubFile | undefined {
    return this.#hubFile;
  }

  /** Says whether any was news. */
  merge(decisions: readonly Decision[]): boolean {
    const news = decisions.filter((decision) => outranks(decision, this.#decisions.get(decision.subject)));
    for (const decision of news) {
      this.#decisions.set(decision.subject, decision);
      if (decision.subject !== SUBJECTS.hubFile) continue;
      this.#hubFile = decision.value ? (JSON.parse(decision.value) as HubFile) : undefined;
      this.#listed = new Map(this.#hubFile?.clusters.map((cluster) => [cluster.name, cluster]));
      this.#filedRevocations = new Set(this.#hubFile?.revoked.map(SUBJECTS.revocation));
    }
    if (news.length === 0) return false;
    this.#orders = new Map();
    this.#blocked = undefined;
    return true;
  }

  /** Those that another copy lacks, or holds in an older form. */
  missingFrom(other: Rulings): Decision[] {
    return [...this.#decisions.values()].filter((one) => outranks(one, other.#decisions.get(one.subject)));
  }

  decided(subject: string): string {
    return this.#decisions.get(subject)?.value ?? "";
  }

  /** A decision that outranks every earlier one, even one that a wiped store has yet to get back. */
  overrule(subject: string, value: string, time: number): Decision {
    const next = this.propose(subject, value, time);
    return { ...next, turn: Math.max(next.turn, next.madeAt) };
  }

  /** A decision that yields to any that this copy has not heard of. */
  propose(subject: string, value: string, time: number): Decision {
    return { subject, value, turn: (this.#decisions.get(subject)?.turn ?? 0) + 1, madeAt: Math.floor(time) };
  }

  isRevoked(revocation: Revocation): boolean {
    return this.isFiled(revocation) || this.decided(SUBJECTS.revocation(revocation)) !== "";
  }

  /** Whether the hub file revokes it. */
  isFiled(revocation: Revocation): boolean {
    return this.#filedRevocations.has(SUBJECTS.revocation(revocation));
  }

  /** Those that were made by command. */
  revocations(): Revocation[] {
    const known = [...this.#under("revocation/cluster/"), ...this.#under("revocation/proxy/")];
    return known.map(([, value]) => JSON.parse(value) as Revocation);
  }

  /** With those of the hub file. */
  allRevocations(): Revocation[] {
    return [...(this.#hubFile?.revoked ?? []), ...this.revocations()];
  }

  /** The fingerprints, with those of the hub file. */
  get blockedKeys(): ReadonlySet<string> {
    this.#blocked ??= new Set([
      ...(this.#hubFile?.blockedKeys ?? []),
      ...this.#under(SUBJECTS.block("")).map(([key]) => key),
    ]);
    return this.#blocked;
  }

  /** The same object until there is news. */
  ordersFor(fleet: string): FleetOrders {
    const orders = this.#orders.get(fleet) ?? {
      standing: new Map(
        this.#under(SUBJECTS.hold(fleet, "")).map(([object, json]) => [object, parseOrder(json)]),
      ),
      releases: this.#under(SUBJECTS.release(fleet, "")).map(([object]) => ({
        object,
        turn: this.#decisions.get(SUBJECTS.release(fleet, object))?.turn ?? 0,
      })),
    };
    this.#orders.set(fleet, orders);
    return orders;
  }

  /** Of the hub file's blocks and revocations. */
  filedSubjects(): string[] {
    return [...(this.#hubFile?.blockedKeys ?? []).map(SUBJECTS.block), ...this.#filedRevocations];
  }

  /** What a standby of this fleet must heed, also what has been undone. It has no hub file, so that file's entries come as decisions. */
  forStandbyOf(fleet: string): Decision[] {
    const ofProxies = SUBJECTS.revocation({ proxy: `${fleet}/` });
    const prefixes = [SUBJECTS.block(""), SUBJECTS.hold(fleet, ""), SUBJECTS.release(fleet, ""), ofProxies];
    const { blockedKeys = [], revoked = [] } = this.#hubFile ?? {};
    const filed = [
      ...blockedKeys.map((key) => this.propose(SUBJECTS.block(key), "the hub file", 0)),
      ...revoked.map((one) => this.propose(SUBJECTS.revocation(one), JSON.stringify(one), 0)),
    ].filter(({ subject }) => !this.decided(subject));
    return [...this.#decisions.values(), ...filed].filter(({ subject }) =>
      prefixes.some((prefix) => subject.startsWith(prefix)),
    );
  }

  listingOf(cluster: string): HubFile["clusters"][number] | undefined {
    return this.#listed.get(cluster);
  }

  /** The UID that holds a cluster's name, unless the hub file names another. */
  bindingOf(cluster: string): string | undefined {
    return this.decided(SUBJECTS.binding(cluster)) || undefined;
  }

  bindings(): Map<string, string> {
    return new Map(this.#under(SUBJECTS.binding("")));
  }

  /** Where a cluster ended when it was last removed. It may have joined again since. */
  removalOf(cluster: string): Position | undefined {
    const epoch = this.decided(SUBJECTS.removal(cluster));
    return epoch ? endOf(epoch) : undefined;
  }

  removals(): Map<string, Position> {
    return new Map(this.#under(SUBJECTS.removal("")).map(([cluster, epoch]) => [cluster, endOf(epoch)]));
  }

  /** Where a cluster ended, if it was removed and has not joined again. */
  removedAt(cluster: string): Position | undefined {
    return this.bindingOf(cluster) ? undefined : this.removalOf(cluster);
  }

  #under(prefix: string): [name: string, value: string][] {
    return [...this.#decisions.values()]
      .filter(({ subject, value }) => value && subject.startsWith(prefix))
      .map(({ subject, value }) => [subject.slice(prefix.length), value]);
  }
}

const endOf = (epoch: string): Position => ({ epoch: Number(epoch), sequence: END_OF_EPOCH });
