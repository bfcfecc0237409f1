import { keyOf, type ObjectRef } from "@chancery/model";
import type { SourcedRecord } from "@chancery/source";

/** An annotation stays on its object, but speaks only for the write that set it. */
export class WriterTraces {
  readonly #annotations = new Map<string, string>();
  #fresh = new Map<string, string>();

  observe(upserts: readonly SourcedRecord[], deletions: readonly ObjectRef[]): void {
    for (const { ref, traceparent } of upserts) this.#note(keyOf(ref), traceparent);
    for (const ref of deletions) this.#note(keyOf(ref), undefined);
  }

  /** By object key, the annotations that were set or changed since the last call. */
  take(): ReadonlyMap<string, string> {
    const fresh = this.#fresh;
    this.#fresh = new Map();
    return fresh;
  }

  #note(key: string, traceparent: string | undefined): void {
    if (traceparent === this.#annotations.get(key)) return;
    for (const map of [this.#annotations, this.#fresh]) {
      if (traceparent) map.set(key, traceparent);
      else map.delete(key);
    }
  }
}
