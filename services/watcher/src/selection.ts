import { DECIDING_KINDS, declareReferrers } from "@chancery/gateway-api";
import { Graph, type Write } from "@chancery/incremental";
import type { Kind, ObjectRecord, PublishedObject, SourceObject } from "@chancery/model";

/** A Secret in it is plain when it came from the source, and sealed when it was inherited from the stream. */
export interface Observed extends ObjectRecord<SourceObject | PublishedObject> {
  readonly file?: string;
}

/** By object key. Undefined is a deletion. */
export type ObservedChanges = Map<string, Observed | undefined>;

const isOfKind = (key: string, kind: Kind): boolean => key.startsWith(`${kind}/`);

/** Whether an object of this key has a say in which Secrets are published. */
export const decidesOnSecrets = (key: string): boolean => DECIDING_KINDS.some((kind) => isOfKind(key, kind));

/** Lets a Secret leave its cluster only while a listener of one of our classes may use it. */
export class Selection {
  readonly #graph = new Graph();
  /** The last accepted form, since that is what the builder serves while an object is refused. */
  readonly #deciders = this.#graph.input<SourceObject | PublishedObject>();
  readonly #secrets = this.#graph.input<Observed>();
  readonly #retained = this.#graph.input<true>();
  /** Refused deciders whose last accepted form this process never saw. */
  readonly #unknown = new Set<string>();
  readonly #referrers = declareReferrers(this.#graph, this.#deciders);

  readonly #selected = this.#graph.map(this.#secrets, (secret, key) =>
    this.#referrers.get(key) || this.#retained.get(key) ? secret : undefined,
  );

  /**
   * Gives the changes to publish. `published` names the Secrets that an earlier watcher had published:
   * they stay for as long as it cannot be known whether the builder still needs them.
   */
  apply(changes: ObservedChanges, published: readonly string[] = []): ObservedChanges {
    const passed: ObservedChanges = new Map();
    const writes: Write[] = [];
    for (const [key, observed] of changes) {
      if (isOfKind(key, "Secret")) writes.push(this.#secrets.set(key, observed));
      else passed.set(key, observed);
      if (!decidesOnSecrets(key)) continue;

      if (!observed?.refusal) writes.push(this.#deciders.set(key, observed?.object));
      if (observed?.refusal && !this.#deciders.get(key)) this.#unknown.add(key);
      else this.#unknown.delete(key);
    }
    if (this.#unknown.size > 0) for (const key of published) writes.push(this.#retained.set(key, true));
    else for (const [key] of this.#retained.entries()) writes.push(this.#retained.set(key, undefined));

    for (const { key, after } of this.#graph.commit(writes).of(this.#selected)) passed.set(key, after);
    return passed;
  }

  secretKeys(): string[] {
    return Array.from(this.#selected.entries(), ([key]) => key);
  }

  secret(key: string): Observed | undefined {
    return this.#selected.get(key);
  }
}
