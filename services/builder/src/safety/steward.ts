import { Worker } from "@chancery/lifecycle";
import { type Form, formOf, type Positions } from "@chancery/model";
import {
  type Commit,
  type FleetOrders,
  HOLDS_KEY,
  type HoldState,
  holdStateAt,
  type IndexEntry,
  type Rulings,
  type Store,
} from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { parseResourceKey } from "@chancery/xds";
import type { BuildGraph } from "../graph.ts";
import type { Ledger } from "../ledger.ts";
import { Bake } from "./bake.ts";
import { live } from "./canaries.ts";
import type { ChangeLog, LoggedChange } from "./change-log.ts";
import { CulpritSearch } from "./culprit-search.ts";
import { DeletionGuard } from "./deletion-guard.ts";
import { Gate } from "./gate.ts";
import { Holds } from "./holds.ts";
import { type HoldNews, HubHolds } from "./hub-holds.ts";
import { Journal } from "./journal.ts";
import type { Ask } from "./prometheus.ts";
import { Renderer } from "./renderer.ts";
import { Rendition } from "./rendition.ts";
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

/** Keeps one fleet's holds in step with its commits. Only the owner decides; the other builders follow what it commits. */
export class Steward {
  readonly holds: Holds;
  readonly rendition: Rendition;
  readonly secrets: WantedSecrets;
  /** As last committed, or about to be. */
  state = "";
  readonly #parts: StewardParts;
  readonly #gate: Gate;
  readonly #guard: DeletionGuard;
  readonly #renderer: Renderer;
  readonly #search: CulpritSearch;
  readonly #bake: Bake;
  readonly #hubHolds: HubHolds;
  readonly #journal: Journal;
  readonly #worker: Worker;
  /** How much of the change log is judged. After another builder's commit, its positions say so instead. */
  #judged: { count: number; beyond?: Positions } | undefined;
  #known = { revision: 0, holds: "" };
  #orders: FleetOrders | undefined;
  #isResuming = false;
  /** The revision that carried the last change of the holds. Undefined until it is committed. */
  #settledAt: number | undefined;
  #counts: Commit["held"] = {};

  constructor(parts: StewardParts) {
    const { fleet, graph, ledger, store, log, onNews } = parts;
    const holds = new Holds((key) => formOf(graph.record(key)));
    const rendition = new Rendition(fleet, graph, ledger);
    const secrets = new WantedSecrets(graph, onNews);
    const journal = new Journal(store.reports.history(fleet));
    const shared = { ...parts, holds, rendition, secrets, journal };
    const onChange = (action?: string, note?: string) => {
      if (action) this.#gate.record(action, note);
      this.#gate.reconsider();
    };
    const search = new CulpritSearch({
      ...shared,
      onChange,
      abort: (forms, message) => this.#bake.abort(forms, message),
      revision: () => this.#trialRevision,
      originsOf: (key) => {
        const ref = parseResourceKey(key);
        return (ref && ledger.resource(ref)?.origins) ?? [];
      },
    });

    this.#parts = parts;
    this.holds = holds;
    this.rendition = rendition;
    this.secrets = secrets;
    this.#journal = journal;
    this.#search = search;
    this.#hubHolds = new HubHolds(holds);
    this.#guard = new DeletionGuard(holds);
    this.#renderer = new Renderer({ ...shared, snapshots: store.snapshots });
    this.#gate = new Gate({ ...shared, search, guard: this.#guard, renderer: this.#renderer });
    this.#bake = new Bake({
      ...shared,
      search,
      reports: store.reports,
      onChange,
      isHeldByHub: (key) => this.#hubHolds.has(key),
      promote: () => {
        this.#gate.promote();
        this.#gate.reconsider();
      },
    });
    this.#worker = new Worker(() => this.#look(), { task: "follow a trial", log, everyMs: 5_000 });
  }

  get mayHold(): boolean {
    return this.#gate.mayHold;
  }

  get hasNewSafeguards(): boolean {
    return this.#gate.hasNewSafeguards;
  }

  /** False from when the ledger has read the store until the holds have been read too. */
  get knowsStoredHolds(): boolean {
    return this.#known.revision >= this.#parts.ledger.storedRevision;
  }

  /** What a commit says beside its resources. */
  get head(): Pick<Commit, "holds" | "canaries" | "renderer" | "held"> {
    return {
      holds: this.#parts.ledger.idOf(HOLDS_KEY),
      canaries: this.holds.canaries,
      renderer: this.#renderer.name,
      held: this.#counts,
    };
  }

  /** Takes over what another builder has committed. A store that has gone back takes nothing away. */
  async follow(head: Commit | undefined, index?: ReadonlyMap<string, IndexEntry>): Promise<void> {
    const { fleet, store } = this.#parts;
    if (!head || head.revision < this.#known.revision) return;
    if (head.revision > this.#known.revision) {
      const isSame =
        head.holds === this.#known.holds && !this.#parts.isOwned() && this.#judged?.beyond !== undefined;
      const state = isSame ? undefined : await holdStateAt(store.snapshots, fleet, head);
      if (!isSame) this.#load(state);
      this.#known = head;
      this.#judged = { count: 0, beyond: head.positions };
      this.#renderer.name = head.renderer;
      this.#guard.forget();
      this.#journal.discard();
      this.rendition.disinherit();
    }
    if (index) this.#renderer.see(index);
  }

  /** For a standby. */
  adopt(news: HoldNews): void {
    if (news.isOwn) this.#load(news.state);
    else this.#hubHolds.merge(news);
    for (const key of this.holds.keys()) this.#gate.moved.add(key);
    if (this.holds.size > 0) this.#parts.log.info({ held: this.holds.size }, "took over the hub's holds");
    this.#gate.reconsider();
  }

  /** Forms that are held, or may be, can name Secrets that were withdrawn unasked for. Those get a moment to come back. */
  get awaitsSecrets(): boolean {
    const isMissingAny =
      this.mayHold && !this.secrets.areKept && !this.secrets.areThere(this.#replacedForms());
    this.#isResuming &&= !this.secrets.areThere([...this.holds.forms(), ...this.#guard.forms]);
    return this.#isResuming || (isMissingAny && this.secrets.mayWait());
  }

  get hasRenderingToCompare(): boolean {
    return this.#renderer.hasYetToCompare;
  }

  /** Stages what this release renders differently from the one that stored the fleet. */
  async compareRenderings(): Promise<void> {
    for (const key of this.settle()) this.#gate.moved.add(key);
    await this.#renderer.compare();
    this.#gate.isDue = true;
  }

  /** Brings the ledger up to the objects, the orders and the trials. Gives the objects whose holds changed. */
  settle(): string[] {
    const { fleet, rulings, changes } = this.#parts;
    const gate = this.#gate;
    const arrived = this.#unjudged();
    this.#judged = { count: changes.end };
    const orders = rulings.ordersFor(fleet);
    gate.isDue ||= this.#guard.isOutdated(this.#parts.hubTime());
    if (arrived.length > 0 || orders !== this.#orders || gate.isDue || gate.hasNewSafeguards) {
      this.#orders = orders;
      gate.decide(arrived, orders);
      this.#save();
    } else {
      this.rendition.catchUp();
    }
    this.secrets.judged(this.mayHold);
    const moved = [...gate.moved];
    gate.moved.clear();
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
    if (this.#journal.hasUnwritten || this.#isOnTrial) this.#worker.kickWithin(LOOK_EVERY_MS);
  }

  /** Some proxy refuses something. */
  alarm(): void {
    this.#worker.kickWithin(0);
  }

  async stop(): Promise<void> {
    await this.#worker.stop();
    await this.#journal.flush().catch(() => {});
  }

  #unjudged(): LoggedChange[] {
    const { changes, clusters } = this.#parts;
    // A new fleet has served nothing that it could go back to.
    const { count, beyond } = this.#judged ?? { count: changes.end };
    return changes.since(count, clusters(), beyond);
  }

  #replacedForms(): [key: string, form: Form][] {
    return this.#unjudged()
      .filter(({ fleets }) => fleets?.includes(this.#parts.fleet) ?? true)
      .map(({ key, before }) => [key, formOf(before)]);
  }

  #load(state: HoldState | undefined): void {
    const before = this.holds.keys();
    this.holds.load(state);
    for (const key of [...before, ...this.holds.keys()]) this.#gate.moved.add(key);
    this.secrets.takeOver([...this.holds.forms(), ...(this.holds.stage?.forms ?? []), ...this.#guard.forms]);
    this.#search.abandon();
    this.#isResuming = true;
    this.#gate.isDue = true;
  }

  get #isOnTrial(): boolean {
    return this.holds.stage !== undefined || this.#search.isUnderWay;
  }

  get #trialRevision(): number | undefined {
    return this.#gate.isDue || !this.#parts.isOwned() ? undefined : this.#settledAt;
  }

  async #look(): Promise<void> {
    await this.#journal.flush();
    if (this.#parts.isOwned() && (await this.#advanceTrials())) this.#worker.kickWithin(LOOK_EVERY_MS);
  }

  /** Gives whether to look again soon. */
  async #advanceTrials(): Promise<boolean> {
    const { fleet, store } = this.#parts;
    const since = this.#trialRevision;
    if (since === undefined) return true;
    const seen = live(await store.reports.progress(fleet).read());
    if (this.#trialRevision !== since) return true;
    if (this.#search.isUnderWay) this.#search.step(seen, since);
    else if (await this.#search.lookInto(seen, since)) return true;
    else if (this.holds.stage) await this.#bake.advance(this.holds.stage, seen, since);
    return this.#isOnTrial;
  }

  #save(): void {
    const { ledger, onNews } = this.#parts;
    const state = JSON.stringify(this.holds.save()) ?? "";
    this.#settledAt = undefined;
    if (state === this.state) return;
    this.state = state;
    this.#counts = this.holds.count();
    ledger.setBeside(HOLDS_KEY, state ? { body: Buffer.from(state), dependsOn: [], origins: [] } : undefined);
    onNews();
  }
}
