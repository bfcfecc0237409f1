import { hashOf } from "@chancery/model";
import {
  byType,
  RESOURCE_TYPES,
  type ResourceRef,
  resourceKey,
  type ServedResource,
  Snapshot,
  type SnapshotUpdate,
} from "@chancery/xds";

/** What the canaries get in a resource's place. With no content, they get nothing. */
export interface Variant {
  readonly ref: ResourceRef;
  readonly content: ServedResource | undefined;
}

/** What a fleet's canaries should hold: the same as the others, but for some variants. Both move revision by revision. */
export class CanarySnapshot {
  readonly snapshot: Snapshot;
  readonly #stable: Snapshot;
  /** By resource key. */
  readonly #variants = new Map<string, Variant>();
  readonly #varied = new Map<string, ResourceRef>();

  constructor(stable: Snapshot) {
    this.snapshot = new Snapshot(stable.earlierSecrets);
    this.#stable = stable;
  }

  /** Takes effect with the next update. Undefined ends the variant. */
  vary(ref: ResourceRef, variant: Variant | undefined): void {
    const key = resourceKey(ref);
    if (variant) this.#variants.set(key, variant);
    else this.#variants.delete(key);
    this.#varied.set(key, ref);
  }

  /** Follows an update that the stable snapshot has taken. */
  apply(update: SnapshotUpdate): ResourceRef[] {
    const stable = this.#stable;
    const touched = [
      ...(this.snapshot.revision === 0
        ? RESOURCE_TYPES.flatMap((type) => [...stable.live(type).values()])
        : update.upserts),
      ...update.removals,
      ...this.#varied.values(),
    ];
    this.#varied.clear();
    const upserts: ServedResource[] = [];
    const removals: ResourceRef[] = [];
    for (const ref of touched) {
      const { content } = this.#variants.get(resourceKey(ref)) ?? {
        content: stable.live(ref.type).get(ref.name),
      };
      if (content) upserts.push(content);
      else removals.push(ref);
    }
    const variants = [...this.#variants.values()];
    const typeVersions = byType((type) => {
      const own = variants.flatMap(({ ref, content }) =>
        ref.type === type ? `${ref.name} ${content?.version.hash}` : [],
      );
      const common = update.typeVersions[type];
      return own.length > 0
        ? { revision: update.revision, hash: hashOf([common.hash, ...own.sort()].join()) }
        : common;
    });
    return this.snapshot.apply({ ...update, typeVersions, upserts, removals });
  }
}
