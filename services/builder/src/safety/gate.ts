import { equal } from "@chancery/incremental";
import { formOf, INDIRECT_KINDS, parseClusterKey } from "@chancery/model";
import { type FleetOrders, type Rulings, WHOLE_FLEET } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import type { BuildGraph } from "../graph.ts";
import type { LoggedChange } from "./change-log.ts";
import type { CulpritSearch } from "./culprit-search.ts";
import type { DeletionGuard, Suspects } from "./deletion-guard.ts";
import type { Holds } from "./holds.ts";
import type { Journal } from "./journal.ts";
import { applyFreeze, carryOutReleases, obey, pinsIn } from "./orders.ts";
import type { Renderer } from "./renderer.ts";
import type { Rendition } from "./rendition.ts";
import type { WantedSecrets } from "./wanted-secrets.ts";

export interface GateParts {
  readonly fleet: string;
  readonly graph: BuildGraph;
  readonly rulings: Rulings;
  readonly holds: Holds;
  readonly guard: DeletionGuard;
  readonly rendition: Rendition;
  readonly renderer: Renderer;
  readonly secrets: WantedSecrets;
  readonly search: CulpritSearch;
  readonly journal: Journal;
  readonly log: Logger;
  readonly clusters: () => readonly string[];
  readonly hubTime: () => number;
  /** Asks for another round. */
  readonly wake: () => void;
}

/** Stops each change of a fleet's objects, and lets through those that no order, guard or rollout keeps back. */
export class Gate {
  /** Another round is needed, even if no object and no order has changed. */
  isDue = true;
  /** The objects whose holds have changed. Most changes pass at once, and are not among them. */
  readonly moved = new Set<string>();
  readonly #parts: GateParts;
  #wasHeld = new Set<string>();

  constructor(parts: GateParts) {
    this.#parts = parts;
  }

  /** Whether a change may yet be held, so that a watcher should be slow to withdraw the Secrets that it frees. */
  get mayHold(): boolean {
    const { fleet, rulings, holds } = this.#parts;
    return holds.safeguards !== undefined || rulings.ordersFor(fleet).standing.size > 0;
  }

  reconsider(): void {
    this.isDue = true;
    this.#parts.wake();
  }

  /** One round. Changes are judged by the safeguards that stood before them, or deleting the Fleet would switch those off. */
  decide(arrived: readonly LoggedChange[], orders: FleetOrders): void {
    const { fleet, graph, holds, guard, rendition, search } = this.#parts;
    this.isDue = false;
    const changed = this.#intercept(arrived);
    const released = carryOutReleases(holds, orders);
    if (released.forgives) guard.forgive();
    if (released.endsBake) this.promote();
    this.#obey(orders);
    this.#guard(changed);
    // A freeze also keeps back what the guard has just let go.
    applyFreeze(holds, orders);
    this.#stage(orders);
    this.#render();
    this.#liftStrangers();
    if (holds.stage && !search.isUnderWay && !rendition.hasVariants) {
      this.promote();
      this.reconsider();
    }
    if (this.hasNewSafeguards) {
      holds.safeguards = graph.safeguardsOf(fleet);
      this.reconsider();
    }
    this.record("change");
    this.#wasHeld = new Set(holds.keys());
  }

  /** Nothing is held of a cluster that was removed. */
  #obey(orders: FleetOrders): void {
    const { holds, rulings, secrets } = this.#parts;
    const isRemoved = (key: string) => rulings.removedAt(parseClusterKey(key)?.cluster ?? "") !== undefined;
    for (const key of holds.keys().filter(isRemoved)) holds.lift(key);
    const pins = new Map([...pinsIn(orders)].filter(([key]) => !isRemoved(key)));
    const fresh = [...pins].filter(([key, { form }]) => holds.served(key) !== form);
    if (!secrets.areThere(fresh.map(([key, { form }]) => [key, form]))) {
      for (const [key, pin] of fresh) pins.set(key, { ...pin, form: holds.served(key) });
      this.isDue = true;
    }
    obey(holds, orders, pins);
    if (fresh.length > 0) this.record("restore", undefined, (key) => pins.has(key));
  }

  #guard(changed: readonly string[]): void {
    const { fleet, graph, holds, guard, hubTime } = this.#parts;
    const percent = holds.safeguards?.maxRemovedHostsPercent;
    const wasTripped = guard.isTripped;
    const at = Math.floor(hubTime());
    let suspects: Suspects = [];
    if (percent === undefined) {
      guard.forgive();
      guard.forget();
    } else if (changed.length > 0 || !guard.hasLooked || guard.isOutdated(at)) {
      if (changed.length > 0 && !guard.hasLooked) guard.resume(this.#servedHosts());
      suspects = guard.review(changed, graph.hostsOf(fleet), percent, at);
    }
    if (!guard.isTripped) return;
    const verdict = guard.confirm(this.#servedHosts(), percent ?? 100, suspects);
    if (verdict && !wasTripped)
      this.record("hold", verdict, (key) => holds.get(key)?.reason === "mass-deletion");
  }

  #servedHosts(): ReadonlySet<string> {
    const { fleet, graph, rendition } = this.#parts;
    this.#render();
    return (rendition.graph ?? graph).hostsOf(fleet);
  }

  /** Once anything is held, the main graph no longer tells what belongs to the fleet as it is served. */
  #intercept(arrived: readonly LoggedChange[]): string[] {
    const [{ graph, holds, guard, hubTime }, { mayHold }] = [this.#parts, this];
    const changed = new Set<string>();
    for (const { key, before, fleets } of arrived) {
      if (!before) guard.noteReturn(key);
      const isOurs = fleets?.includes(this.#parts.fleet) ?? mayHold;
      if (!isOurs && !holds.get(key) && !(mayHold && holds.size > 0)) {
        if (mayHold && !graph.record(key)) guard.noteOutsider(key, formOf(before), Math.floor(hubTime()));
        continue;
      }
      // Of several changes to one object, the first has the form that was served.
      if (!changed.has(key)) holds.intercept(key, formOf(before));
      changed.add(key);
    }
    return [...changed];
  }

  /** An object may belong only to what the view still has, which shows once it is let in. */
  #liftStrangers(): void {
    const { fleet, graph, holds, rendition } = this.#parts;
    const belongs = (key: string) =>
      INDIRECT_KINDS.includes(parseClusterKey(key)?.kind ?? "") ||
      [graph, rendition.graph].some((one) => one?.fleetsOf(key).includes(fleet));
    const strangers = holds.heldFor("frozen", "mass-deletion").filter((key) => !belongs(key));
    if (strangers.length === 0) return;
    const lifted = strangers.map((key) => [key, holds.get(key)] as const);
    for (const key of strangers) holds.lift(key);
    this.#render();
    for (const [key, hold] of lifted) if (hold && belongs(key)) holds.set(key, hold);
    this.#render();
  }

  /** What waits is let through, or if the fleet stages its changes, goes to the canaries when they are free. */
  #stage(orders: FleetOrders): void {
    const { holds, rendition } = this.#parts;
    const isFrozen = orders.standing.has(WHOLE_FLEET);
    const isOvertaken = [...(holds.stage?.forms.keys() ?? [])].some(
      (key) => holds.get(key)?.reason !== "rollout",
    );
    if (isFrozen || isOvertaken || !holds.safeguards?.rollout) holds.stage = undefined;
    const waiting = holds.heldFor("rollout");
    if (!holds.safeguards?.rollout) {
      for (const key of waiting) holds.lift(key);
      this.#parts.renderer.accept();
    } else if (!holds.stage && !isFrozen && !this.#parts.search.isUnderWay && !holds.renderingFault) {
      if (rendition.hasInherited) holds.stage = { forms: new Map() };
      else if (waiting.length > 0 && !holds.lacksAGuard)
        holds.stage = { forms: new Map(waiting.map((key) => [key, holds.current(key)])) };
    }
  }

  promote(): void {
    const { holds } = this.#parts;
    const forms = holds.stage?.forms ?? new Map<string, string>();
    for (const [key, form] of forms) holds.set(key, { form, reason: "rollout" });
    holds.stage = undefined;
    const wasRendering = this.#parts.rendition.hasInherited;
    this.#parts.renderer.accept();
    this.record(
      "promote",
      wasRendering ? `what release ${this.#parts.renderer.name} renders` : undefined,
      (key) => forms.has(key),
    );
  }

  /** They stay while the Fleet that gave them is itself held back. */
  get hasNewSafeguards(): boolean {
    const { fleet, graph, holds } = this.#parts;
    if (!graph.hasFleet(fleet) || equal(graph.safeguardsOf(fleet), holds.safeguards)) return false;
    const isGone = (key: string) =>
      INDIRECT_KINDS.includes(parseClusterKey(key)?.kind ?? "") && !graph.record(key);
    return !holds.keys().some(isGone);
  }

  #render(): void {
    const { holds } = this.#parts;
    const [stable, onTrial] = [holds.forms(), this.#parts.search.forms ?? holds.stage?.forms];
    const canary = onTrial && new Map([...stable, ...onTrial]);
    const keepsViews = holds.safeguards?.rollout !== undefined;
    this.#parts.rendition.follow({ clusters: this.#parts.clusters(), stable, canary, keepsViews });
    this.#parts.secrets.keepFor([...stable, ...(onTrial ?? []), ...this.#parts.guard.forms]);
    if (holds.size === 0 && !onTrial && !this.isDue) this.#parts.secrets.stopAwaiting();
  }

  /** Puts what is now served differently into the history. A step with a note is worth an entry even without any. */
  record(action: string, note?: string, concerns = (_key: string) => true): void {
    const { holds } = this.#parts;
    const changes = [...holds.takeTouched(concerns)].flatMap(([object, before]) => {
      const after = holds.served(object);
      if (holds.get(object) || this.#wasHeld.has(object)) this.moved.add(object);
      return before === after ? [] : { object, before, after };
    });
    if (changes.length > 0 || note) this.#parts.journal.note({ action, note: note ?? "", changes });
    if (action === "hold" || action === "abort") this.#parts.log.warn({ why: note }, "held back a change");
  }
}
