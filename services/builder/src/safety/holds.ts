import { randomUUID } from "node:crypto";
import { ABSENT, type Form, hashOf, parseClusterKey, type Safeguards } from "@chancery/model";
import type { Audience, Hold, HoldReason, HoldState } from "@chancery/store";

export interface Stage {
  readonly forms: ReadonlyMap<string, Form>;
  /** On the hub's clock, since when every canary has had it. */
  readonly bakingSince?: number | undefined;
  readonly waitsFor?: string | undefined;
}

const GUARDS: readonly unknown[] = ["TrafficPolicy", "BackendTLSPolicy"];

/** The objects that one fleet serves in other forms than their sources have, and why. */
export class Holds {
  safeguards: Safeguards | undefined;
  stage: Stage | undefined;
  canaries: Audience | undefined;
  renderingFault: HoldState["renderingFault"];
  releasedAt = 0;
  /** By host, when the sources stopped giving it. */
  lostHosts = new Map<string, number>();
  /** The objects whose recent changes may have removed those, as they were served before. */
  removals = new Map<string, { form: Form; at: number }>();
  #lineage: string | undefined;
  #held = new Map<string, Hold>();
  /** For each object whose hold has changed, what was served of it before. */
  #touched = new Map<string, Form>();
  readonly #currentForm: (key: string) => Form;

  constructor(currentForm: (key: string) => Form) {
    this.#currentForm = currentForm;
  }

  get size(): number {
    return this.#held.size;
  }

  /** A new policy was stopped, so a later route that relies on it must not be let through. */
  get lacksAGuard(): boolean {
    return this.heldFor("refused", "failed").some(
      (key) => this.get(key)?.form === ABSENT && GUARDS.includes(parseClusterKey(key)?.kind),
    );
  }

  /** By reason. A release's rendering that failed counts as one object. */
  count(): Record<string, number> {
    const counts: Record<string, number> = this.renderingFault ? { failed: 1 } : {};
    for (const { reason } of this.#held.values()) counts[reason] = (counts[reason] ?? 0) + 1;
    return counts;
  }

  get(key: string): Hold | undefined {
    return this.#held.get(key);
  }

  keys(): string[] {
    return [...this.#held.keys()];
  }

  heldFor(...reasons: HoldReason[]): string[] {
    return [...this.#held].flatMap(([key, { reason }]) => (reasons.includes(reason) ? key : []));
  }

  forms(): Map<string, Form> {
    return new Map(Array.from(this.#held, ([key, { form }]) => [key, form]));
  }

  current(key: string): Form {
    return this.#currentForm(key);
  }

  served(key: string): Form {
    return this.#held.get(key)?.form ?? this.current(key);
  }

  /** An object has changed, and its earlier form is served until it is let through. An edit gets a fresh try. */
  intercept(key: string, before: Form): void {
    const hold = this.#held.get(key);
    if (!hold) {
      if (!this.#touched.has(key)) this.#touched.set(key, before);
      this.#held.set(key, { form: before, reason: "rollout" });
    } else if (hold.against !== undefined && hold.against !== hashOf(this.current(key))) {
      this.relabel(key, "rollout");
    }
    if (this.served(key) === this.current(key)) this.lift(key);
  }

  /** Nothing is held at the form that it has anyway. */
  set(key: string, hold: Hold): void {
    const known = this.#held.get(key);
    if (known?.form === hold.form && known.reason === hold.reason && known.message === hold.message) return;
    this.#touch(key);
    if (hold.form === this.current(key)) this.#held.delete(key);
    else this.#held.set(key, hold);
  }

  relabel(key: string, reason: HoldReason, message?: string): void {
    this.set(key, { form: this.served(key), reason, message });
  }

  /** Holds an object for as long as its source has the form that was tried. */
  blame(key: string, tried: Form, hold: Omit<Hold, "against">): void {
    const isMended = tried !== this.current(key);
    this.set(key, isMended ? { form: hold.form, reason: "rollout" } : { ...hold, against: hashOf(tried) });
  }

  lift(key: string): void {
    if (!this.#held.has(key)) return;
    this.#touch(key);
    this.#held.delete(key);
  }

  /** Gives those of the objects whose holds have changed since they were last taken, with what was served then. */
  takeTouched(isWanted: (key: string) => boolean): [key: string, before: Form][] {
    const taken = [...this.#touched].filter(([key]) => isWanted(key));
    for (const [key] of taken) this.#touched.delete(key);
    return taken;
  }

  /** Undefined while there has never been anything to keep. */
  save(): HoldState | undefined {
    const { safeguards, stage, canaries, renderingFault, releasedAt } = this;
    if (!this.#lineage && !safeguards && !canaries && this.size + releasedAt === 0) return undefined;
    this.#lineage ??= randomUUID();
    return {
      lineage: this.#lineage,
      safeguards,
      held: Object.fromEntries([...this.#held].sort(([a], [b]) => (a < b ? -1 : 1))),
      stage: stage && { ...stage, forms: Object.fromEntries(stage.forms) },
      canaries,
      renderingFault,
      releasedAt,
      lostHosts: Object.fromEntries(this.lostHosts),
      removals: Object.fromEntries(this.removals),
    };
  }

  load(state: HoldState | undefined): void {
    const { stage, held = {} } = state ?? {};
    this.#lineage = state?.lineage;
    this.#held = new Map(Object.entries(held));
    this.#touched = new Map();
    this.safeguards = state?.safeguards;
    this.stage = stage && { ...stage, forms: new Map(Object.entries(stage.forms)) };
    this.canaries = state?.canaries;
    this.renderingFault = state?.renderingFault;
    this.releasedAt = state?.releasedAt ?? 0;
    this.lostHosts = new Map(Object.entries(state?.lostHosts ?? {}));
    this.removals = new Map(Object.entries(state?.removals ?? {}));
  }

  #touch(key: string): void {
    if (!this.#touched.has(key)) this.#touched.set(key, this.served(key));
  }
}
