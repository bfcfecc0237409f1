import { DECIDING_KINDS, declareReferrers, type Purpose } from "@chancery/gateway-api";
import { Graph } from "@chancery/incremental";
import { keyOf, type ObjectRef, type PublishedObject, type PublishedRecord } from "@chancery/model";

export interface Written {
  readonly ref: ObjectRef;
  readonly record: PublishedRecord | undefined;
}

const roleFor = (purposes: readonly Purpose[] | undefined) =>
  purposes?.every((purpose) => purpose === "client") ? "client" : "server";

/**
 * Which Secrets a Gateway of one of our classes may use. A watcher withdraws a Secret in the same way whether it
 * was deleted or is no longer used, and this tells the two apart.
 */
export class Referrers {
  readonly #graph = new Graph();
  readonly #objects = this.#graph.input<PublishedObject>();
  readonly #bySecret = declareReferrers(this.#graph, this.#objects);

  /** Gives the keys of the Secrets that lost their last referrer, and of those that are now used in another role. */
  apply(written: readonly Written[]): { unused: string[]; recast: string[] } {
    const writes = written
      .filter(({ ref }) => DECIDING_KINDS.includes(ref.kind))
      .map(({ ref, record }) => this.#objects.set(keyOf(ref), record?.object));
    const changes = this.#graph.commit(writes).of(this.#bySecret);
    return {
      unused: changes.flatMap(({ key, after }) => (after ? [] : key)),
      recast: changes.flatMap(({ key, before, after }) => (roleFor(before) === roleFor(after) ? [] : key)),
    };
  }

  roleOf(secret: string): "server" | "client" {
    return roleFor(this.#bySecret.get(secret));
  }

  has(secret: string): boolean {
    return this.#bySecret.get(secret) !== undefined;
  }
}
