import { ABSENT, type Form } from "@chancery/model";
import type { Hold } from "@chancery/store";
import type { Holds } from "./holds.ts";

/** A prune deletes one object at a time, so removals are added up over this long. */
const WINDOW_MS = 10 * 60_000;

const countMissing = (hosts: Iterable<string>, from: ReadonlySet<string>): number =>
  [...hosts].filter((host) => !from.has(host)).length;

/** What a review has held on suspicion, with the holds that those objects had before. */
export type Suspects = readonly (readonly [key: string, earlier: Hold | undefined])[];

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

  /** Another builder has been deciding, or the guard is off. */
  forget(): void {
    this.#hosts = undefined;
  }

  /** The next review compares with these, which were served before the changes that it finds waiting. */
  resume(hosts: ReadonlySet<string>): void {
    this.#hosts = hosts;
  }

  /** An object that was deleted is there again, though perhaps in another form. */
  noteReturn(key: string): void {
    this.#holds.removals.delete(key);
  }

  /** An object outside the fleet is deleted. It may have left with its parent, and must then come back with it. */
  noteOutsider(key: string, form: Form, at: number): void {
    const { lostHosts, removals } = this.#holds;
    const isPruning = [...lostHosts.values()].some((since) => at - since <= WINDOW_MS);
    if (isPruning && !removals.has(key)) removals.set(key, { form, at });
  }

  /** Holds on suspicion, which `confirm` then settles. `hosts` are those that the sources give now. */
  review(changed: readonly string[], hosts: ReadonlySet<string>, percent: number, at: number): Suspects {
    const holds = this.#holds;
    const { lostHosts, removals } = holds;
    const wasTripped = this.isTripped;
    // After a takeover, the hosts that were served include those of a prune that is already held.
    const newlyLost = [...(this.#hosts ?? [])].filter((host) => !hosts.has(host) && !lostHosts.has(host));
    this.#hosts = hosts;
    for (const host of newlyLost) lostHosts.set(host, at);
    for (const [host, since] of lostHosts)
      if (hosts.has(host) || (at - since > WINDOW_MS && !wasTripped)) lostHosts.delete(host);
    for (const [key, removal] of removals) if (at - removal.at > WINDOW_MS) removals.delete(key);

    const timesOfLoss = new Set(lostHosts.values());
    for (const key of changed) {
      const [earlier, served, current] = [removals.get(key), holds.served(key), holds.current(key)];
      if (newlyLost.length > 0 || current === ABSENT) {
        // A new object removed nothing.
        if (!earlier && served !== ABSENT) removals.set(key, { form: served, at });
      } else if (earlier) {
        // A harmless edit does not make up for the hosts that an earlier one removed.
        if (current === earlier.form || !timesOfLoss.has(earlier.at)) removals.delete(key);
      }
    }
    const isMany = lostHosts.size * 100 > percent * (hosts.size + lostHosts.size);
    if (!isMany && !wasTripped) return [];
    const suspects: Suspects[number][] = [];
    for (const [key, { form }] of removals) {
      const hold = holds.get(key);
      // What is held for another reason stays so.
      if (form === ABSENT || (hold && hold.reason !== "rollout")) continue;
      suspects.push([key, hold]);
      holds.set(key, { form, reason: "mass-deletion" });
    }
    return suspects;
  }

  /** Lets the changes through if the hosts that they remove are few, or have come back. Else says how many. */
  confirm(served: ReadonlySet<string>, percent: number, suspects: Suspects): string | undefined {
    const removed = countMissing(served, this.#hosts ?? served);
    if (removed * 100 > percent * served.size) return `${removed} of ${served.size} hosts would be removed`;
    // Otherwise a rollout or a freeze would go on serving what had been let through before the suspicion.
    for (const [key, hold] of suspects) {
      if (hold) this.#holds.set(key, hold);
      else this.#holds.lift(key);
    }
    for (const key of this.#holds.heldFor("mass-deletion")) this.#holds.relabel(key, "rollout");
    return undefined;
  }
}
