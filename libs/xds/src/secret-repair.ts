import type { InFlight, Rejection } from "./replies.ts";
import type { ServedResource } from "./served-resource.ts";
import { earliest } from "./since.ts";
import type { Snapshot } from "./snapshot.ts";

/** A response that only a repair would send. */
export interface RepairStep {
  readonly since: number;
  readonly resources: ServedResource[];
  /** It carries earlier content, so its answer says nothing of the current one. */
  readonly restores: boolean;
}

interface Culprit {
  readonly hash: string;
  /** Earlier contents that the proxy has refused too. */
  refusals: number;
  isRestored: boolean;
}

/**
 * Mends one proxy after it has refused secrets. Its NACK names none, and it has skipped the rest of that response,
 * so the suspects are halved until the culprits are alone. Envoy also keeps what it refused, and fails every later
 * listener that needs it, so each culprit is then overwritten with the newest earlier content that it accepts.
 */
export class SecretRepair {
  readonly #snapshot: Snapshot;
  readonly #rejections: ReadonlyMap<string, Rejection>;
  readonly #suspects: string[][] = [];
  readonly #culprits = new Map<string, Culprit>();
  #trials = 0;

  constructor(snapshot: Snapshot, rejections: ReadonlyMap<string, Rejection>) {
    this.#snapshot = snapshot;
    this.#rejections = rejections;
  }

  /** Takes the responses that one reply settled. */
  answered(settled: readonly InFlight[], isRefusal: boolean): void {
    for (const { news, restores } of settled)
      if (restores) for (const name of news.keys()) this.#restorationAnswered(name, isRefusal);
    const sent = settled.flatMap(({ news, restores }) => (restores ? [] : [...news.values()]));
    for (const { name } of sent) this.#culprits.delete(name);
    if (!isRefusal) return;

    const [only, ...others] = sent;
    if (only && others.length === 0) {
      this.#culprits.set(only.name, { hash: only.version.hash, refusals: 0, isRestored: false });
    } else if (only) {
      const names = [...new Set(sent.map(({ name }) => name))];
      const half = Math.ceil(names.length / 2);
      this.#suspects.push(names.slice(half), names.slice(0, half));
    }
  }

  /** Ask only while nothing is in flight, so that the answer can mean nothing else. */
  next(): RepairStep | undefined {
    for (const [name, { hash, refusals, isRestored }] of this.#culprits) {
      const rejection = this.#standing(name);
      if (!rejection) this.#culprits.delete(name);
      const earlier = this.#snapshot.earlierSecrets.get(name);
      const fallback = earlier?.than === hash && !isRestored && earlier.contents[refusals];
      if (rejection && fallback) return { since: rejection.since, resources: [fallback], restores: true };
    }
    for (let names = this.#suspects.pop(); names; names = this.#suspects.pop()) {
      const standing = names.flatMap((name) => this.#standing(name) ?? []);
      if (standing.length === 0) continue;
      const trial = ++this.#trials;
      const resources = standing.flatMap(({ resource }) => this.#live(resource.name)?.onTrial(trial) ?? []);
      return { since: earliest(standing.map(({ since }) => since)), resources, restores: false };
    }
    return undefined;
  }

  #restorationAnswered(name: string, isRefusal: boolean): void {
    const culprit = this.#culprits.get(name);
    if (!culprit) return;
    if (isRefusal) {
      culprit.refusals++;
      return;
    }
    culprit.isRestored = true;
    // A sound secret is refused too while it shares a filter chain with a bad one.
    for (const [other, { isRestored }] of this.#culprits) {
      if (isRestored) continue;
      this.#culprits.delete(other);
      this.#suspects.push([other]);
    }
  }

  /** Its rejection, unless other content has taken its place. */
  #standing(name: string): Rejection | undefined {
    const rejection = this.#rejections.get(name);
    return rejection?.resource.version.hash === this.#live(name)?.version.hash ? rejection : undefined;
  }

  #live(name: string): ServedResource | undefined {
    return this.#snapshot.live("secret").get(name);
  }
}
