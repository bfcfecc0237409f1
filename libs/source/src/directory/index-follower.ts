import { describeError, type Logger } from "@chancery/telemetry";
import type { Following, Manifest, Metadata, ObjectListener, ObjectType, Selection } from "../objects.ts";
import { Versions } from "../versions.ts";
import { ChangeHints } from "./change-hints.ts";
import { type ObjectIndex, SETTLE_MS } from "./object-index.ts";

/** A watcher in the same process reads the change first, and a burst of writes costs one scan. */
const HINT_DELAY_MS = 50;

interface Subscription {
  readonly type: ObjectType;
  readonly selection: Selection;
  readonly versions: Versions;
}

const selects = ({ namespace, labels = {} }: Selection, metadata: Metadata): boolean =>
  (namespace === undefined || namespace === metadata.namespace) &&
  Object.entries(labels).every(([name, value]) => metadata.labels?.[name] === value);

/** Keeps an index fresh, and tells each subscriber what changed in its selection. */
export class IndexFollower {
  readonly #index: ObjectIndex;
  readonly #log: Logger;
  readonly #pollMs: number;
  readonly #hints: ChangeHints;
  readonly #subscriptions = new Set<Subscription>();
  #poll: NodeJS.Timeout | undefined;
  #soon: NodeJS.Timeout | undefined;
  #lastFailure: string | undefined;
  #stopped = false;

  constructor(root: string, index: ObjectIndex, log: Logger, pollMs: number) {
    this.#index = index;
    this.#log = log;
    this.#pollMs = pollMs;
    this.#hints = new ChangeHints(root, () => this.#scanSoon());
  }

  add(type: ObjectType, selection: Selection, listener: ObjectListener): Following {
    const subscription = { type, selection, versions: new Versions(listener) };
    this.#subscriptions.add(subscription);
    this.#scanSoon();
    return { stop: () => void this.#subscriptions.delete(subscription) };
  }

  /** Tells of our own write at once, or no scan would show a change that is undone before it. */
  wrote({ plural }: ObjectType, object: Manifest): void {
    for (const { type, selection, versions } of this.#subscriptions) {
      if (type.plural === plural && selects(selection, object.metadata)) versions.see(object);
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#hints.close();
    clearTimeout(this.#soon);
    clearTimeout(this.#poll);
  }

  #scanSoon(): void {
    if (this.#stopped) return;
    this.#soon ??= setTimeout(() => {
      this.#soon = undefined;
      clearTimeout(this.#poll);
      this.#scan();
      if (this.#stopped) return;
      this.#poll = setTimeout(() => this.#scanSoon(), this.#index.isSettled ? this.#pollMs : SETTLE_MS);
    }, HINT_DELAY_MS);
  }

  #scan(): void {
    try {
      this.#hints.watch(this.#index.refresh());
      for (const { type, selection, versions } of this.#subscriptions) {
        const selected = [...this.#index.all(type)].filter(([, { object }]) =>
          selects(selection, object.metadata),
        );
        for (const [, { object }] of selected) versions.see(object);
        versions.keepOnly(new Set(selected.map(([id]) => id)));
      }
      this.#lastFailure = undefined;
    } catch (err) {
      const failure = describeError(err);
      if (failure !== this.#lastFailure) this.#log.warn({ err }, "cannot follow the directory's objects");
      this.#lastFailure = failure;
    }
  }
}
