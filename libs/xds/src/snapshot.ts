import { BEHAVIOUR } from "./behaviour.ts";
import { CommonNames } from "./name-set.ts";
import { type ResourceRef, resourceKey } from "./resource.ts";
import { byType, type ResourceType } from "./resource-types.ts";
import type { ServedResource } from "./served-resource.ts";
import type { Version } from "./version.ts";

/** A resource that left the snapshot at `revision`. */
export interface Departure {
  readonly resource: ServedResource;
  readonly revision: number;
}

/** An edge that reads several commits at once knows only that it left after `lastSeen`. */
type Departed = Departure & { readonly lastSeen: number };

export interface SnapshotUpdate {
  readonly revision: number;
  readonly typeVersions: Readonly<Record<ResourceType, Version>>;
  readonly upserts: readonly ServedResource[];
  readonly removals: readonly ResourceRef[];
  /** Earlier departures, which a reconnecting proxy may still hold. */
  readonly departures?: readonly Departure[];
}

/** What a secret held before the content whose hash is `than`, newest first. */
export interface EarlierSecrets {
  readonly than: string;
  readonly contents: readonly ServedResource[];
}

const MAX_DEPARTURES_PER_TYPE = 20_000;

/** What a fleet's proxies should hold. Streams keep only names, and look the content up here when they send. */
export class Snapshot {
  /** 0 until the first update: unknown, not empty. */
  revision = 0;
  previousRevision = 0;
  /** Whether the store recently agreed that this is the latest revision. */
  confirmed = false;
  /** It lacks so much that a proxy which has nothing yet is better left unready. */
  unfitToStartFrom = false;
  typeVersions: Readonly<Record<ResourceType, Version>> = byType(() => ({ revision: 0, hash: "" }));
  /** By name, for secrets that a proxy has refused. The edge looks them up. */
  readonly earlierSecrets: Map<string, EarlierSecrets>;
  readonly commonNames = byType(() => new CommonNames());
  readonly #live = byType(() => new Map<string, ServedResource>());
  readonly #departed = byType(() => new Map<string, Departed>());
  /** These secrets linger too. A cluster that is warming waits for them, and its removal waits for that cluster. */
  readonly #ofDepartedClusters = new Set<string>();

  constructor(earlierSecrets = new Map<string, EarlierSecrets>()) {
    this.earlierSecrets = earlierSecrets;
  }

  live(type: ResourceType): ReadonlyMap<string, ServedResource> {
    return this.#live[type];
  }

  departed(type: ResourceType): ReadonlyMap<string, Departed> {
    return this.#departed[type];
  }

  liveOrDeparted(type: ResourceType, name: string): ServedResource | undefined {
    return this.#live[type].get(name) ?? this.#departed[type].get(name)?.resource;
  }

  /** Returns the resources whose content changed, which every session must then be told. */
  apply(update: SnapshotUpdate): ResourceRef[] {
    const changed: ResourceRef[] = [];
    const departures: Departed[] = (update.departures ?? [])
      .filter(({ resource: { type, name } }) => !this.#live[type].has(name))
      .map((departure) => ({ ...departure, lastSeen: departure.revision - 1 }));
    for (const resource of update.upserts) {
      const { type, name, version } = resource;
      if (this.#live[type].get(name)?.version.hash !== version.hash) changed.push(resource);
      this.#live[type].set(name, resource);
      this.#departed[type].delete(name);
    }
    const logged = new Map(update.departures?.map(({ resource }) => [resourceKey(resource), resource]));
    for (const { type, name } of update.removals) {
      const resource = this.#live[type].get(name);
      if (!resource) continue;
      this.#live[type].delete(name);
      if (type === "secret") this.earlierSecrets.delete(name);
      // It may have changed in commits that this edge skipped, and a proxy may have that from another edge.
      const last = logged.get(resourceKey(resource)) ?? resource;
      departures.push({ resource: last, revision: update.revision, lastSeen: this.revision });
      changed.push(resource);
    }
    for (const { resource } of departures.filter(({ resource }) => resource.type === "cluster")) {
      for (const name of resource.dependencies("secret")) this.#ofDepartedClusters.add(name);
    }
    for (const departure of departures) this.#keep(departure);
    this.previousRevision = this.revision;
    this.revision = update.revision;
    this.typeVersions = update.typeVersions;
    return changed;
  }

  #keep(departure: Departed): void {
    const { type, name } = departure.resource;
    const lingers = BEHAVIOUR[type].lingers || (type === "secret" && this.#ofDepartedClusters.has(name));
    if (!lingers || this.#live[type].has(name)) return;
    const departed = this.#departed[type].set(name, departure);
    for (const oldest of departed.keys()) {
      if (departed.size <= MAX_DEPARTURES_PER_TYPE) break;
      departed.delete(oldest);
    }
  }
}
