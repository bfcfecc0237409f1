import { ABSENT, type Form } from "@chancery/model";
import type { Holds } from "./holds.ts";

/** A prune deletes one object at a time, so removals are added up over this long. */
const WINDOW_MS = 10 * 60_000;

const countMissing = (hosts: Iterable<string>, from: ReadonlySet<string>): number =>
  [...hosts].filter((host) => !from.has(host)).length;

/** Holds the changes that together remove more than a share of a fleet's hosts. */
export class DeletionGuard {
  readonly #holds: Holds;
  /** Those that the sources gave at the last look. Undefined before the first. */
  #hosts: ReadonlySet<string> | undefined;

  constructor(holds: Holds) {
    this.#holds = holds;
  }

  get hasLooked(): boolean {
    return this.#hosts !== undefined;
  }

  get isTripped(): boolean {
    return this.#holds.heldFor("mass-deletion").length > 0;
  }

  /** The forms that it would put back. */
  get forms(): [key: string, form: Form][] {
    return Array.from(this.#holds.removals, ([key, { form }]) => [key, form]);
  }

  /** A review is due, though nothing has changed. */
  isOutdated(at: number): boolean {
    const [oldest] = this.#holds.removals.values();
    return oldest !== undefined && at - oldest.at > WINDOW_MS;
  }

  /** What has been removed so far no longer counts. */
  forgive(): void {
    this.#holds.lostHosts.clear();
    this.#holds.removals.clear();
  }

  /** Another builder has been deciding. */
  forget(): void {
    this.#hosts = undefined;
  }

  /** The next review compares with these, which were served before the changes that it finds waiting. */
  resume(hosts: ReadonlySet<string>): void {
    this.#hosts = hosts;
  }

  /** An object outside the fleet is deleted. It may have left with its parent, and must then come back with it. */
  noteOutsider(key: string, form: Form, at: number): void {
    const { lostHosts, removals } = this.#holds;
    const isPruning = [...lostHosts.values()].some((since) => at - since <= WINDOW_MS);
    if (isPruning && !removals.has(key)) removals.set(key, { form, at });
  }

  /** Holds on suspicion, which `confirm` then settles. `hosts` are those that the sources give now. */
  review(changed: readonly string[], hosts: ReadonlySet<string>, percent: number, at: number): void {
    const holds = this.#holds;
    const { lostHosts, removals } = holds;
    const newlyLost = [...(this.#hosts ?? [])].filter((host) => !hosts.has(host));
    this.#hosts = hosts;
    for (const host of newlyLost) lostHosts.set(host, at);
    for (const [host, since] of lostHosts)
      if (hosts.has(host) || at - since > WINDOW_MS) lostHosts.delete(host);
    for (const [key, removal] of removals) if (at - removal.at > WINDOW_MS) removals.delete(key);

    for (const key of changed) {
      const mayRemove = newlyLost.length > 0 || holds.current(key) === ABSENT;
      if (!mayRemove) removals.delete(key);
      else if (!removals.has(key)) removals.set(key, { form: holds.served(key), at });
    }
    const isMany = lostHosts.size * 100 > percent * (hosts.size + lostHosts.size);
    if (!isMany && !this.isTripped) return;
    for (const [key, { form }] of removals) {
      // A new object removed nothing, and what is held for another reason stays so.
      if (form !== ABSENT && (holds.get(key)?.reason ?? "rollout") === "rollout")
        holds.set(key, { form, reason: "mass-deletion" });
    }
  }

  /** Lets the changes through if the hosts that they remove are few, or have come back. Else says how many. */
  confirm(served: ReadonlySet<string>, percent: number): string | undefined {
    const removed = countMissing(served, this.#hosts ?? served);
    if (removed * 100 > percent * served.size) return `${removed} of ${served.size} hosts would be removed`;
    for (const key of this.#holds.heldFor("mass-deletion")) this.#holds.relabel(key, "rollout");
    return undefined;
  }
}
