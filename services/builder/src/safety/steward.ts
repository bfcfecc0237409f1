import { equal } from "@chancery/incremental";
import { Worker } from "@chancery/lifecycle";
import { formOf, INDIRECT_KINDS, type Positions, parseClusterKey } from "@chancery/model";
import {
  type Commit,
  type FleetOrders,
  HOLDS_KEY,
  type HoldState,
  holdStateAt,
  type IndexEntry,
  type Rulings,
  type Store,
  WHOLE_FLEET,
} from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { parseResourceKey } from "@chancery/xds";
import type { BuildGraph } from "../graph.ts";
import type { Ledger } from "../ledger.ts";
import type { ChangeLog, LoggedChange } from "./change-log.ts";
import { DeletionGuard } from "./deletion-guard.ts";
import { earlierRendering } from "./earlier-rendering.ts";
import { Holds } from "./holds.ts";
import { type HoldNews, HubHolds } from "./hub-holds.ts";
import { Journal } from "./journal.ts";
import { carryOutReleases, obey, pinsIn } from "./orders.ts";
import type { Ask } from "./prometheus.ts";
import { Rendition } from "./rendition.ts";
import { Trials } from "./trials.ts";
import { WantedSecrets } from "./wanted-secrets.ts";

/** What all of a builder's stewards share. */
export interface Stewardship {
  readonly graph: BuildGraph;
  readonly changes: ChangeLog;
  readonly rulings: Rulings;
  readonly store: Store;
  readonly ask: Ask | undefined;
  /** Names the way that this builder renders. */
  readonly release: string;
  readonly hubTime: () => number;
}

export interface StewardParts extends Stewardship {
  readonly fleet: string;
  readonly ledger: Ledger;
  readonly log: Logger;
  readonly clusters: () => readonly string[];
  readonly isOwned: () => boolean;
  /** Asks for a call of `settle`, and a commit. */
  readonly wake: () => void;
  /** What the fleet's clusters should know has changed. */
  readonly onNews: () => void;
}

const LOOK_EVERY_MS = 100;

/** Decides what one fleet serves of its objects' changes. Only the owner decides; the other builders follow its commits. */
export class Steward {
  readonly holds: Holds;
  readonly rendition: Rendition;
  readonly secrets: WantedSecrets;
  /** As last committed, or about to be. */
  state = "";
  readonly #parts: StewardParts;
  readonly #guard: DeletionGuard;
  readonly #hubHolds: HubHolds;
  readonly #journal: Journal;
  readonly #trials: Trials;
  readonly #worker: Worker;
  /** How much of the change log is judged. After another builder's commit, its positions say so instead. */
  #judged: { count: number; beyond?: Positions } | undefined;
  #known = { revision: 0, holds: "" };
  #orders: FleetOrders | undefined;
  #renderer: string;
  /** The index of another release, until it has been compared with ours. */
  #foreign: ReadonlyMap<string, IndexEntry> | undefined;
  #isDue = true;
  #isResuming = false;
  /** The revision that carried the last change of the holds. Undefined until it is committed. */
  #settledAt: number | undefined;
  /** The objects whose holds have changed. Most changes pass at once, and are not among them. */
  #moved = new Set<string>();
  #wasHeld = new Set<string>();
  #counts: Commit["held"] = {};

  constructor(parts: StewardParts) {
    const { fleet, graph, ledger, store, log, onNews } = parts;
    const holds = new Holds((key) => formOf(graph.record(key)));
    this.#parts = parts;
    this.#renderer = parts.release;
    this.holds = holds;
    this.rendition = new Rendition(fleet, graph, ledger);
    this.secrets = new WantedSecrets(graph, onNews);
    this.#guard = new DeletionGuard(holds);
    this.#hubHolds = new HubHolds(holds);
    this.#journal = new Journal(store.reports.history(fleet));
    this.#trials = new Trials({
      ...parts,
      holds,
      journal: this.#journal,
      secrets: this.secrets,
      reports: store.reports,
      originsOf: (key) => {
        const ref = parseResourceKey(key);
        return (ref && ledger.resource(ref)?.origins) ?? [];
      },
      onChange: (action, note) => {
        if (action) this.#record(action, note);
        this.#reconsider();
      },
      revision: () => (this.#isDue || !parts.isOwned() ? undefined : this.#settledAt),
      isHeldByHub: (key) => this.#hubHolds.has(key),
      promote: () => {
        this.#promote();
        this.#reconsider();
      },
    });
    this.#worker = new Worker(() => this.#look(), { task: "follow a trial", log, everyMs: 5_000 });
  }

  /** Whether a change may yet be held, so that a watcher should be slow to withdraw the Secrets that it frees. */
  get mayHold(): boolean {
    const { fleet, rulings } = this.#parts;
    return this.holds.safeguards !== undefined || rulings.ordersFor(fleet).standing.size > 0;
  }

  get isBusy(): boolean {
    return this.holds.stage !== undefined || this.#trials.isSearching;
  }

  /** What a commit says beside its resources. */
  get head(): Pick<Commit, "holds" | "canaries" | "renderer" | "held"> {
    return {
      holds: this.#parts.ledger.idOf(HOLDS_KEY),
      canaries: this.holds.canaries,
      renderer: this.#renderer,
      held: this.#counts,
    };
  }

  /** Takes over what another builder has committed. A store that has gone back takes nothing away. */
  async follow(head: Commit | undefined, index?: ReadonlyMap<string, IndexEntry>): Promise<void> {
    const { fleet, store, release } = this.#parts;
    if (!head || head.revision < this.#known.revision) return;
    if (head.revision > this.#known.revision) {
      const isSame =
        head.holds === this.#known.holds && !this.#parts.isOwned() && this.#judged?.beyond !== undefined;
      const state = isSame ? undefined : await holdStateAt(store.snapshots, fleet, head);
      if (!isSame) this.#load(state);
      this.#known = head;
      this.#judged = { count: 0, beyond: head.positions };
      this.#renderer = head.renderer;
      this.#guard.forget();
      this.#journal.discard();
      this.rendition.disinherit();
    }
    if (index && this.#renderer !== release && !this.rendition.hasInherited) this.#foreign = index;
  }

  /** For a standby. */
  adopt(news: HoldNews): void {
    if (news.isOwn) this.#load(news.state);
    else this.#hubHolds.merge(news);
    for (const key of this.holds.keys()) this.#moved.add(key);
    if (this.holds.size > 0) this.#parts.log.info({ held: this.holds.size }, "took over the hub's holds");
    this.#reconsider();
  }

  /** Held forms may name Secrets that were withdrawn while nobody asked for them. They get a moment to come back. */
  get awaitsSecrets(): boolean {
    this.#isResuming &&= !this.secrets.areThere(this.holds.forms());
    return this.#isResuming;
  }

  get hasRenderingToCompare(): boolean {
    return this.#foreign !== undefined;
  }

  /** Stages what this release renders differently from the one that stored the fleet. */
  async compareRenderings(): Promise<void> {
    const { fleet, ledger, store, release } = this.#parts;
    if (!this.#foreign) return;
    for (const key of this.settle()) this.#moved.add(key);
    const isStaged = this.holds.safeguards?.rollout !== undefined;
    this.rendition.inherit(
      isStaged ? await earlierRendering(fleet, this.#foreign, ledger, store.snapshots) : [],
    );
    this.#foreign = undefined;
    if (this.holds.renderingFault?.release !== release) this.holds.renderingFault = undefined;
    if (this.rendition.hasInherited) this.holds.stage = undefined;
    else this.#renderer = release;
    this.#isDue = true;
  }

  /** Brings the ledger up to the objects, the orders and the trials. Gives the objects whose holds changed. */
  settle(): string[] {
    const { fleet, rulings, changes, clusters } = this.#parts;
    // A new fleet has served nothing that it could go back to.
    const { count, beyond } = this.#judged ?? { count: changes.end };
    const arrived = changes.since(count, clusters(), beyond);
    this.#judged = { count: changes.end };
    const orders = rulings.ordersFor(fleet);
    const hasNewSafeguards = this.#hasNewSafeguards;
    if (arrived.length > 0 || orders !== this.#orders || hasNewSafeguards || this.#isDue)
      this.#decide(arrived, orders);
    else this.rendition.catchUp();
    const moved = [...this.#moved];
    this.#moved = new Set();
    return moved;
  }

  /** A commit of this revision is about to be tried. Whatever comes of it, it is not another builder's. */
  proposing(revision: number): void {
    this.#known = { revision, holds: this.head.holds };
  }

  /** The store holds all that was settled. */
  stored(revision: number, commit?: { readonly previous: number }): void {
    if (commit) this.#journal.close(revision, this.#parts.hubTime(), commit.previous === 0);
    else this.#journal.discard();
    this.#settledAt ??= revision;
    if (this.#journal.hasUnwritten || this.isBusy) this.#worker.kickWithin(LOOK_EVERY_MS);
  }

  /** Some proxy refuses something. */
  alarm(): void {
    this.#worker.kickWithin(0);
  }

  async stop(): Promise<void> {
    await this.#worker.stop();
    await this.#journal.flush().catch(() => {});
  }

  #load(state: HoldState | undefined): void {
    const before = this.holds.keys();
    this.holds.load(state);
    for (const key of [...before, ...this.holds.keys()]) this.#moved.add(key);
    this.#trials.abandon();
    this.#isResuming = true;
    this.#isDue = true;
  }

  #reconsider(): void {
    this.#isDue = true;
    this.#parts.wake();
  }

  async #look(): Promise<void> {
    await this.#journal.flush();
    if (this.#parts.isOwned() && (await this.#trials.advance())) this.#worker.kickWithin(LOOK_EVERY_MS);
  }

  #decide(arrived: readonly LoggedChange[], orders: FleetOrders): void {
    const { fleet, graph, rulings } = this.#parts;
    const { holds } = this;
    this.#isDue = false;
    this.#orders = orders;
    const changed = this.#intercept(arrived);
    const isRemoved = (key: string) => rulings.removedAt(parseClusterKey(key)?.cluster ?? "") !== undefined;
    for (const key of holds.keys().filter(isRemoved)) holds.lift(key);

    const released = carryOutReleases(holds, orders);
    if (released.endsBake) this.#promote();
    const pins = new Map([...pinsIn(orders)].filter(([key]) => !isRemoved(key)));
    const fresh = [...pins].filter(([key, { form }]) => holds.served(key) !== form);
    if (!this.secrets.areThere(fresh.map(([key, { form }]) => [key, form]))) {
      for (const [key, pin] of fresh) pins.set(key, { ...pin, form: holds.served(key) });
      this.#isDue = true;
    }
    obey(holds, orders, pins);
    if (fresh.length > 0) this.#record("restore", undefined, (key) => pins.has(key));

    // A change is judged by the safeguards that stood before it, or deleting the Fleet would switch them off.
    const percent = holds.safeguards?.maxRemovedHostsPercent;
    const wasTripped = this.#guard.isTripped;
    if (released.any) this.#guard.forgive();
    if (percent !== undefined && (changed.length > 0 || !this.#guard.hasLooked))
      this.#guard.review(changed, graph.hostsOf(fleet), percent, Math.floor(this.#parts.hubTime()));
    if (this.#guard.isTripped) {
      this.#render();
      const verdict = this.#guard.confirm((this.rendition.graph ?? graph).hostsOf(fleet), percent ?? 100);
      if (verdict && !wasTripped)
        this.#record("hold", verdict, (key) => holds.get(key)?.reason === "mass-deletion");
    }

    this.#stage(orders);
    this.#render();
    this.#liftStrangers();
    if (holds.stage && !this.#trials.isSearching && !this.rendition.hasVariants) {
      this.#promote();
      this.#reconsider();
    }
    if (this.#hasNewSafeguards) {
      holds.safeguards = graph.safeguardsOf(fleet);
      this.#reconsider();
    }
    this.#record("change");
    this.#save();
  }

  /** Once anything is held, the main graph no longer tells what belongs to the fleet as it is served. */
  #intercept(arrived: readonly LoggedChange[]): string[] {
    const { holds, mayHold } = this;
    const changed = new Set<string>();
    for (const { key, before, fleets } of arrived) {
      const isOurs = fleets?.includes(this.#parts.fleet) ?? mayHold;
      if (!isOurs && !holds.get(key) && !(mayHold && holds.size > 0)) continue;
      // Of several changes to one object, the first has the form that was served.
      if (!changed.has(key)) holds.intercept(key, formOf(before));
      changed.add(key);
    }
    return [...changed];
  }

  /** An object may belong only to what the view still has, which shows once it is let in. */
  #liftStrangers(): void {
    const { fleet, graph } = this.#parts;
    const { holds, rendition } = this;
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
    const { holds, rendition } = this;
    const isFrozen = orders.standing.has(WHOLE_FLEET);
    const isOvertaken = [...(holds.stage?.forms.keys() ?? [])].some(
      (key) => holds.get(key)?.reason !== "rollout",
    );
    if (isFrozen || isOvertaken || !holds.safeguards?.rollout) holds.stage = undefined;
    const waiting = holds.heldFor("rollout");
    if (!holds.safeguards?.rollout) {
      for (const key of waiting) holds.lift(key);
      this.#acceptRendering();
    } else if (!holds.stage && !isFrozen && !this.#trials.isSearching && !holds.renderingFault) {
      if (rendition.hasInherited) holds.stage = { forms: new Map() };
      else if (waiting.length > 0 && !holds.lacksAGuard)
        holds.stage = { forms: new Map(waiting.map((key) => [key, holds.current(key)])) };
    }
  }

  #promote(): void {
    const { holds } = this;
    const forms = holds.stage?.forms ?? new Map<string, string>();
    for (const [key, form] of forms) holds.set(key, { form, reason: "rollout" });
    holds.stage = undefined;
    const wasRendering = this.rendition.hasInherited;
    this.#acceptRendering();
    this.#record("promote", wasRendering ? `what release ${this.#renderer} renders` : undefined, (key) =>
      forms.has(key),
    );
  }

  #acceptRendering(): void {
    if (this.#foreign) return;
    this.rendition.disinherit();
    this.holds.renderingFault = undefined;
    this.#renderer = this.#parts.release;
  }

  /** They stay while the Fleet that gave them is itself held back. */
  get #hasNewSafeguards(): boolean {
    const { fleet, graph } = this.#parts;
    if (!graph.hasFleet(fleet) || equal(graph.safeguardsOf(fleet), this.holds.safeguards)) return false;
    const isGone = (key: string) =>
      INDIRECT_KINDS.includes(parseClusterKey(key)?.kind ?? "") && !graph.record(key);
    return !this.holds.keys().some(isGone);
  }

  #render(): void {
    const { holds } = this;
    const [stable, onTrial] = [holds.forms(), this.#trials.forms];
    const canary = onTrial && new Map([...stable, ...onTrial]);
    const keepsViews = holds.safeguards?.rollout !== undefined;
    this.rendition.follow({ clusters: this.#parts.clusters(), stable, canary, keepsViews });
    this.secrets.keepFor([...stable, ...(onTrial ?? [])]);
    if (holds.size === 0 && !onTrial && !this.#isDue) this.secrets.stopAwaiting();
  }

  /** Puts what is now served differently into the history. A step with a note is worth an entry even without any. */
  #record(action: string, note?: string, concerns = (_key: string) => true): void {
    const { holds } = this;
    const changes = [...holds.takeTouched(concerns)].flatMap(([object, before]) => {
      const after = holds.served(object);
      if (holds.get(object) || this.#wasHeld.has(object)) this.#moved.add(object);
      return before === after ? [] : { object, before, after };
    });
    if (changes.length > 0 || note) this.#journal.note({ action, note: note ?? "", changes });
    if (action === "hold" || action === "abort") this.#parts.log.warn({ why: note }, "held back a change");
  }

  #save(): void {
    const { ledger, onNews } = this.#parts;
    const state = JSON.stringify(this.holds.save()) ?? "";
    this.#settledAt = undefined;
    this.#wasHeld = new Set(this.holds.keys());
    if (state === this.state) return;
    this.state = state;
    this.#counts = this.holds.count();
    ledger.setBeside(HOLDS_KEY, state ? { body: Buffer.from(state), dependsOn: [], origins: [] } : undefined);
    onNews();
  }
}
