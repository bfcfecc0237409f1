import type { ObjectRef } from "@chancery/model";
import type { Statuses } from "@chancery/source";

/** Follows the objects that have a status, for every job. */
export class SourceFeed {
  /** Until then, an object that is not found may yet exist. */
  isListed = false;
  readonly #listeners: ((refs: readonly ObjectRef[]) => void)[] = [];

  /** First called with the whole listing. Later calls name what changed or went. */
  subscribe(listener: (refs: readonly ObjectRef[]) => void): void {
    this.#listeners.push(listener);
  }

  /** Once the jobs have subscribed. */
  start(statuses: Statuses): void {
    statuses.start((refs) => {
      this.isListed = true;
      for (const listener of this.#listeners) listener(refs);
    });
  }
}
