import { type Form, secondsOfPeriod } from "@chancery/model";
import { type Audience, type FleetReport, isAmong, lotOf, type Reports } from "@chancery/store";
import { describeError } from "@chancery/telemetry";
import { ABSENCE_PATIENCE_MS, draw, live, outcomeOf } from "./canaries.ts";
import type { CulpritSearch } from "./culprit-search.ts";
import type { Holds, Stage } from "./holds.ts";
import { type Ask, withCanaries } from "./prometheus.ts";

const DEFAULTS = { canaryPercent: 10, bakeTime: "1m" };
/** The first, and one more in case a canary was only being replaced. */
const MAX_DRAWS = 2;
const ASK_EVERY_MS = 1_000;

export interface BakeParts {
  readonly fleet: string;
  readonly release: string;
  readonly holds: Holds;
  readonly search: CulpritSearch;
  readonly reports: Reports;
  readonly ask: Ask | undefined;
  readonly hubTime: () => number;
  /** Has the holds applied, and the result committed. */
  readonly onChange: (action?: "abort", note?: string) => void;
  readonly promote: () => void;
  /** Only ever true in a standby. */
  readonly isHeldByHub: (key: string) => boolean;
}

/** Watches a staged change on the canaries, until it can go to the rest or must be rolled back. */
export class Bake {
  readonly #parts: BakeParts;
  #askedAt = Number.NEGATIVE_INFINITY;
  /** For the stage with these forms: how often canaries were drawn, and when one was last seen or drawn. */
  #draws: { readonly forms: Stage["forms"]; count: number; seenAt: number } | undefined;

  constructor(parts: BakeParts) {
    this.#parts = parts;
  }

  abort(forms: ReadonlyMap<string, Form>, message: string): void {
    const { holds, onChange } = this.#parts;
    for (const [key, tried] of forms)
      holds.blame(key, tried, { form: holds.served(key), reason: "failed", message });
    if (forms.size === 0) holds.renderingFault = { release: this.#parts.release, message };
    holds.stage = undefined;
    onChange("abort", message);
  }

  async advance(stage: Stage, seen: readonly FleetReport[], since: number): Promise<void> {
    const { fleet, holds, reports, hubTime, onChange, promote } = this.#parts;
    const { canaryPercent, bakeTime, abortQuery } = { ...DEFAULTS, ...holds.safeguards?.rollout };
    const outcome = outcomeOf(seen, since, true);
    if (outcome.state === "refused") {
      const suspects = [...stage.forms].map(([key, tried]) => ({ key, tried, fallback: holds.served(key) }));
      return this.#parts.search.begin(outcome.nack, [suspects], stage.forms);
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
    if (health.fault) return this.abort(stage.forms, `the abort query gave ${health.fault}`);

    const drawn = this.#drawFor(stage, nodes, canaryPercent);
    if (drawn === "exhausted")
      return this.abort(stage.forms, "its canaries left, and so did those that took their place");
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
