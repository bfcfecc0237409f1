import { DECIDING_KINDS, declareReferrers } from "@chancery/gateway-api";
import { Graph } from "@chancery/incremental";
import { keyOf, type ObjectRef, type PublishedObject, type PublishedRecord } from "@chancery/model";

export interface Written {
  readonly ref: ObjectRef;
  readonly record: PublishedRecord | undefined;
}

/**
 * Which Secrets a listener of one of our classes may use. A watcher withdraws a Secret in the same way whether it
 * was deleted or is no longer used, and this tells the two apart.
 */
export class Referrers {
  readonly #graph = new Graph();
  readonly #objects = this.#graph.input<PublishedObject>();
  readonly #bySecret = declareReferrers(this.#graph, this.#objects);

  /** Gives the keys of the Secrets that lost their last referrer. */
  apply(written: readonly Written[]): string[] {
    const writes = written
      .filter(({ ref }) => DECIDING_KINDS.includes(ref.kind))
      .map(({ ref, record }) => this.#objects.set(keyOf(ref), record?.object));
    return this.#graph
      .commit(writes)
      .of(this.#bySecret)
      .flatMap(({ key, after }) => (after ? [] : key));
  }

  has(secret: string): boolean {
    return this.#bySecret.get(secret) !== undefined;
  }
}
