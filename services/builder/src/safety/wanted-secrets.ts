import {
  bundlesNamedBy,
  clusterKeyOf,
  credentialsNamedBy,
  type Form,
  type ObjectRef,
  type PublishedObject,
  parseClusterKey,
  patchSecretsNamedBy,
  recordIn,
  secretsNamedBy,
  servingSecretsNamedBy,
} from "@chancery/model";
import type { BuildGraph } from "../graph.ts";

/** Enough for a watcher to hear of a wish and answer it. After that the Secret is taken to be gone. */
const PATIENCE_MS = 3_000;
/** Each further change may name another missing Secret, and endpoints and renewals wait with them. */
const MAX_WAIT_MS = 2 * PATIENCE_MS;
/** Well within the time that a watcher keeps a freed Secret. */
const MAX_PAUSE_MS = 10_000;

function namedBy(object: PublishedObject | undefined): ObjectRef[] {
  switch (object?.kind) {
    case "Gateway":
    case "ListenerSet":
      return [...secretsNamedBy(object), ...bundlesNamedBy(object)];
    case "TrafficPolicy":
      return [...servingSecretsNamedBy(object), ...credentialsNamedBy(object)];
    case "BackendTLSPolicy":
      return bundlesNamedBy(object);
    case "EnvoyPatch":
      return patchSecretsNamedBy(object);
    default:
      return [];
  }
}

/** The keys of the Secrets and ConfigMaps that these forms name. */
export function secretsOf(forms: Iterable<readonly [string, Form]>): string[] {
  return [...forms].flatMap(([key, form]) => {
    const { cluster = "", kind = "" } = parseClusterKey(key) ?? {};
    if (kind.endsWith("Route")) return [];
    return namedBy(recordIn(key, form)?.object).map((ref) => clusterKeyOf({ cluster, ...ref }));
  });
}

/** A watcher withdraws a Secret that no current object names. This asks for those that earlier forms need. */
export class WantedSecrets {
  readonly #main: BuildGraph;
  readonly #onWish: () => void;
  #ofHeld: readonly string[] = [];
  /** For forms that are about to be served, with when each was first asked for. */
  readonly #awaited = new Map<string, number>();

  /** The present spell in which changes may be held, and are judged without a long pause. */
  #spell: { readonly since: number; readonly until: number } | undefined;
  #waitingSince: number | undefined;

  constructor(main: BuildGraph, onWish: () => void) {
    this.#main = main;
    this.#onWish = onWish;
  }

  get keys(): string[] {
    return [...new Set([...this.#ofHeld, ...this.#awaited.keys()])];
  }

  /** Whether the watchers will have kept the Secrets that waiting changes freed. They do once told, and not for long. */
  get areKept(): boolean {
    const [spell, time] = [this.#spell, performance.now()];
    return spell !== undefined && time - spell.since > PATIENCE_MS && time < spell.until;
  }

  /** All changes so far have been judged. */
  judged(mayHold: boolean): void {
    const [spell, time] = [this.#spell, performance.now()];
    const since = spell && time < spell.until ? spell.since : time;
    this.#spell = mayHold ? { since, until: time + MAX_PAUSE_MS } : undefined;
    this.#waitingSince = undefined;
  }

  /** Whether the changes that have yet to be judged may wait any longer. */
  mayWait(): boolean {
    this.#waitingSince ??= performance.now();
    return performance.now() - this.#waitingSince < MAX_WAIT_MS;
  }

  /** Goes on asking for what the last owner did, or the watchers would withdraw it before the first round. */
  takeOver(forms: Iterable<readonly [string, Form]>): void {
    this.keepFor(forms);
    this.#waitingSince = undefined;
  }

  keepFor(forms: Iterable<readonly [string, Form]>): void {
    this.#ofHeld = secretsOf(forms);
  }

  /** Asks for what these forms name, and says whether to go on. Without its Secret, a form would close its listener. */
  areThere(forms: Iterable<readonly [string, Form]>): boolean {
    const time = performance.now();
    const missing = secretsOf(forms).filter((key) => !this.#main.record(key));
    const unasked = missing.filter((key) => !this.#awaited.has(key));
    for (const key of unasked) this.#awaited.set(key, time);
    if (unasked.length > 0) this.#onWish();
    return missing.every((key) => time - (this.#awaited.get(key) ?? time) > PATIENCE_MS);
  }

  stopAwaiting(): void {
    this.#awaited.clear();
  }
}
