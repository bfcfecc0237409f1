import { type Form, secondsOfPeriod } from "@chancery/model";
import { type Audience, type FleetReport, isAmong, lotOf, type Nack, type Reports } from "@chancery/store";
import { describeError } from "@chancery/telemetry";
import { Bisection, type Suspect } from "./bisection.ts";
import { draw, idOf, live, only, outcomeOf } from "./canaries.ts";
import type { Holds, Stage } from "./holds.ts";
import type { Journal } from "./journal.ts";
import { type Ask, withCanaries } from "./prometheus.ts";
import { blamable, lastAccepted, suspectsAmong } from "./suspects.ts";
import type { WantedSecrets } from "./wanted-secrets.ts";

const DEFAULTS = { canaryPercent: 10, bakeTime: "1m" };
/** A listener of thousands of hosts takes seconds, and a proxy that has gone never answers. */
const STEP_PATIENCE_MS = 60_000;
const ABSENCE_PATIENCE_MS = 10_000;
/** The first, and one more in case a canary was only being replaced. */
const MAX_DRAWS = 2;
const ASK_EVERY_MS = 1_000;

export interface TrialParts {
  readonly fleet: string;
  readonly holds: Holds;
  readonly journal: Journal;
  readonly secrets: WantedSecrets;
  readonly reports: Reports;
  readonly ask: Ask | undefined;
  readonly release: string;
  readonly hubTime: () => number;
  /** Of a resource, as all proxies or the canaries get it. */
  readonly originsOf: (resource: string) => readonly string[];
  /** Has the holds applied, and the result committed. */
  readonly onChange: (action?: "abort" | "hold", note?: string) => void;
  /** The revision since which the canaries get what they should now. Undefined until that is committed. */
  readonly revision: () => number | undefined;
  readonly promote: () => void;
  /** Only ever true in a standby. */
  readonly isHeldByHub: (key: string) => boolean;
}

interface Search {
  readonly bisection: Bisection;
  readonly nack: Nack;
  /** The staged forms, if it was a canary that refused. */
  readonly staged: ReadonlyMap<string, Form> | undefined;
  readonly since: number;
  /** A proxy asks for a listener's route tables only after it has accepted the listener, so one look is not enough. */
  wasAccepted: boolean;
}

/** Tries things on a few of a fleet's proxies: a staged change, or the halves of one that was refused. */
export class Trials {
  readonly #parts: TrialParts;
  #search: Search | undefined;
  /** Refusals for which no object was found. */
  #unexplained = new Set<string>();
  #askedAt = Number.NEGATIVE_INFINITY;
  /** For the stage with these forms: how often canaries were drawn, and when one was last seen or drawn. */
  #draws: { readonly forms: Stage["forms"]; count: number; seenAt: number } | undefined;

  constructor(parts: TrialParts) {
    this.#parts = parts;
  }

  get isSearching(): boolean {
    return this.#search !== undefined;
  }

  /** What the canaries get beyond the others. */
  get forms(): Iterable<readonly [string, Form]> | undefined {
    const search = this.#search;
    return search ? [...(search.staged ?? []), ...search.bisection.forms] : this.#parts.holds.stage?.forms;
  }

  abandon(): void {
    this.#search = undefined;
  }

  /** Gives whether to look again soon. */
  async advance(): Promise<boolean> {
    const { fleet, reports, holds, revision } = this.#parts;
    const since = revision();
    if (since === undefined) return true;
    const seen = live(await reports.progress(fleet).read());
    if (revision() !== since) return true;
    if (this.#search) this.#step(this.#search, seen, since);
    else if (await this.#lookIntoRefusals(seen, since)) return true;
    else if (holds.stage) await this.#bake(holds.stage, seen, since);
    return this.isSearching || holds.stage !== undefined;
  }

  async #lookIntoRefusals(seen: readonly FleetReport[], since: number): Promise<boolean> {
    const { holds, journal, originsOf, secrets, revision } = this.#parts;
    const nacks = blamable(seen.flatMap((report) => (report.revision >= since ? report.nacks : [])));
    this.#unexplained = new Set(
      seen.flatMap((report) => report.nacks.map(idOf)).filter((id) => this.#unexplained.has(id)),
    );
    const nack = nacks.find((one) => !this.#unexplained.has(idOf(one)));
    if (!nack) return false;

    const accepted = lastAccepted(seen);
    const history = accepted === undefined ? [] : await journal.after(accepted);
    if (revision() !== since) return true;
    const lists = suspectsAmong(
      history,
      [...new Set(nacks.flatMap(({ resource }) => originsOf(resource)))],
      holds,
    );
    if (secrets.areThere(lists.flat().map(({ key, fallback }) => [key, fallback])))
      this.#begin(nack, lists, undefined);
    return true;
  }

  #begin(nack: Nack, lists: readonly (readonly Suspect[])[], staged: Search["staged"]): void {
    const { holds } = this.#parts;
    const search = {
      bisection: new Bisection(lists),
      nack,
      staged,
      since: performance.now(),
      wasAccepted: false,
    };
    holds.stage = undefined;
    if (!search.bisection.isOver) holds.canaries = only(nack.node);
    this.#proceed(search);
  }

  #proceed(search: Search): void {
    this.#search = search;
    if (search.bisection.isOver) this.#conclude(search);
    else this.#parts.onChange();
  }

  #step(search: Search, seen: readonly FleetReport[], since: number): void {
    const { state } = outcomeOf(seen, since, search.staged !== undefined);
    const waited = performance.now() - search.since;
    if (state === "absent" || state === "pending") {
      search.wasAccepted = false;
      if (waited < (state === "absent" ? ABSENCE_PATIENCE_MS : STEP_PATIENCE_MS)) return;
      // Whichever proxy still refuses begins the next search.
      this.#search = undefined;
      this.#parts.onChange();
    } else if (state === "accepted" && !search.wasAccepted) {
      search.wasAccepted = true;
    } else {
      search.bisection.learn(state === "accepted");
      this.#proceed({ ...search, since: performance.now(), wasAccepted: false });
    }
  }

  #conclude({ bisection: { culprit }, nack, staged }: Search): void {
    const { holds, onChange } = this.#parts;
    const message = `${nack.resource}: ${nack.message}`;
    this.#search = undefined;
    if (culprit) {
      holds.blame(culprit.key, culprit.tried, { form: culprit.fallback, reason: "refused", message });
      onChange("hold", `${culprit.key} was refused by ${nack.node}: ${message}`);
    } else if (staged) {
      this.#abort(staged, `${nack.node} refused ${message}`);
    } else {
      this.#unexplained.add(idOf(nack));
      onChange();
    }
  }

  #abort(forms: ReadonlyMap<string, Form>, message: string): void {
    const { holds, onChange } = this.#parts;
    for (const [key, tried] of forms)
      holds.blame(key, tried, { form: holds.served(key), reason: "failed", message });
    if (forms.size === 0) holds.renderingFault = { release: this.#parts.release, message };
    holds.stage = undefined;
    onChange("abort", message);
  }

  async #bake(stage: Stage, seen: readonly FleetReport[], since: number): Promise<void> {
    const { fleet, holds, reports, hubTime, onChange, promote } = this.#parts;
    const { canaryPercent, bakeTime, abortQuery } = { ...DEFAULTS, ...holds.safeguards?.rollout };
    const outcome = outcomeOf(seen, since, true);
    if (outcome.state === "refused") {
      const suspects = [...stage.forms].map(([key, tried]) => ({ key, tried, fallback: holds.served(key) }));
      return this.#begin(outcome.nack, [suspects], stage.forms);
    }
    const isDue =
      hubTime() - (stage.bakingSince ?? Number.POSITIVE_INFINITY) >= 1000 * secondsOfPeriod(bakeTime);
    if (performance.now() - this.#askedAt < ASK_EVERY_MS && stage.bakingSince !== undefined) return;
    this.#askedAt = performance.now();

    const nodes = live(await reports.proxies(fleet).read()).flatMap(({ rows }) =>
      rows.map(({ node }) => node),
    );
    const canaries = [...new Set(nodes)].filter((node) => isAmong(lotOf(node), holds.canaries));
    const isServed = outcome.state === "accepted";
    const health = isServed && abortQuery ? await this.#health(withCanaries(abortQuery, canaries)) : {};
    const isDeserted = nodes.length === 0 && (await this.#hasNobodyToAsk(stage));
    if (holds.stage !== stage) return;
    if (health.fault) return this.#abort(stage.forms, `the abort query gave ${health.fault}`);

    const drawn = this.#drawFor(stage, nodes, canaryPercent);
    if (drawn === "exhausted")
      return this.#abort(stage.forms, "its canaries left, and so did those that took their place");
    const isBaking =
      drawn === holds.canaries &&
      (isServed || isDeserted || (outcome.state === "pending" && stage.bakingSince !== undefined));
    const waitsFor = health.doubt ?? (isServed || isDeserted ? undefined : "the canaries to accept it");
    if (isDue && isBaking && !waitsFor) return promote();
    const bakingSince = isBaking ? (stage.bakingSince ?? hubTime()) : undefined;
    if (drawn === holds.canaries && bakingSince === stage.bakingSince && waitsFor === stage.waitsFor) return;
    holds.canaries = drawn;
    holds.stage = { forms: stage.forms, bakingSince, waitsFor };
    onChange();
  }

  /** A canary is away for a moment when it is drawn. One that stays away may have been killed by the change. */
  #drawFor({ forms }: Stage, nodes: readonly string[], percent: number): Audience | undefined | "exhausted" {
    const { canaries } = this.#parts.holds;
    if (this.#draws?.forms !== forms) this.#draws = { forms, count: 0, seenAt: 0 };
    const draws = this.#draws;
    const isPresent = nodes.some((node) => isAmong(lotOf(node), canaries));
    if (isPresent || nodes.length === 0) draws.seenAt = performance.now();
    const isLost = performance.now() - draws.seenAt > ABSENCE_PATIENCE_MS;
    if (nodes.length === 0 || (draws.count > 0 && !isLost)) return canaries;
    draws.seenAt = performance.now();
    return ++draws.count > MAX_DRAWS ? "exhausted" : draw(nodes, percent, canaries);
  }

  /** Silent or absent edges are not the same as no proxies, and an idle standby leaves the verdict to the hub. */
  async #hasNobodyToAsk({ forms }: Stage): Promise<boolean> {
    const { fleet, reports, isHeldByHub } = this.#parts;
    const [edges, posted] = await Promise.all([reports.edges.read(), reports.progress(fleet).read()]);
    const hasNoProxies = live(edges).length > 0 && posted.every(({ notice }) => notice.progress.length === 0);
    return hasNoProxies && ![...forms.keys()].some(isHeldByHub);
  }

  /** No answer is no reason to roll back, and none to go on. */
  async #health(query: string): Promise<{ fault?: string | undefined; doubt?: string }> {
    const { ask } = this.#parts;
    if (!ask) return { doubt: "an answer to its abort query; give the builders --prometheus" };
    return ask(query).then(
      (fault) => ({ fault }),
      (error) => ({ doubt: `an answer to its abort query: ${describeError(error)}` }),
    );
  }
}
