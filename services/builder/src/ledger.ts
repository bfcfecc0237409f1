import { Digest, hashOf } from "@chancery/model";
import type { Changes, Entry, IndexEntry } from "@chancery/store";
import { CANARY_PREFIX, HOLDS_KEY } from "@chancery/store";
import {
  byType,
  formatVersion,
  parseResourceKey,
  parseVersion,
  RESOURCE_TYPES,
  type RenderedResource,
  type ResourceRef,
  resourceKey,
} from "@chancery/xds";

/** A fleet's versions at one revision. */
export interface Versions {
  readonly revision: number;
  readonly typeVersions: Readonly<Record<string, string>>;
  readonly entries: Map<string, IndexEntry>;
}

export interface Draft {
  readonly previous: number;
  readonly revision: number;
  readonly typeVersions: Readonly<Record<string, string>>;
  readonly changes: Changes;
}

const none = (): Versions => ({ revision: 0, typeVersions: {}, entries: new Map() });

const isPolicy = (origin: string): boolean => origin.includes("/TrafficPolicy/");

/** Content that is as it was keeps its version. */
const versionOf = (hash: string, before: string | undefined, revision: number): string =>
  before && parseVersion(before)?.hash === hash ? before : formatVersion({ revision, hash });

export type Content = Omit<RenderedResource, keyof ResourceRef>;

const isBeside = (key: string): boolean => key === HOLDS_KEY || key.startsWith(CANARY_PREFIX);

/** The difference between what a fleet should hold and what the store does, and the versions to give it. */
export class Ledger {
  readonly #wanted = new Map<string, { resource: Content; hash: string; id: string }>();
  readonly #digests = byType(() => new Digest());
  /** The resources that a TrafficPolicy has a say in. */
  readonly #governed = new Set<string>();
  #dirty = new Set<string>();
  #stored = none();
  /** The same as what is stored, unless the store has gone back. */
  #latest = this.#stored;

  get storedRevision(): number {
    return this.#stored.revision;
  }

  get hasPolicies(): boolean {
    return this.#governed.size > 0;
  }

  /** A hash of all that the fleet should serve but its endpoints. */
  get fingerprint(): string {
    return hashOf(RESOURCE_TYPES.map((type) => (type === "endpoints" ? "" : this.#digests[type])).join());
  }

  resource(ref: ResourceRef): Content | undefined {
    return this.#wanted.get(resourceKey(ref))?.resource;
  }

  resourceKeys(): string[] {
    return [...this.#wanted.keys()].filter((key) => !isBeside(key));
  }

  /** Empty if there is no such entry. */
  idOf(key: string): string {
    return this.#wanted.get(key)?.id ?? "";
  }

  /** For an entry that is stored with the resources and is not one of them. */
  setBeside(key: string, content: Content | undefined): void {
    this.#want(key, content, content && hashOf(content.body));
  }

  set(ref: ResourceRef, resource: RenderedResource | undefined): void {
    const key = resourceKey(ref);
    const hash = resource && hashOf(resource.body);
    this.#digests[ref.type].replace(ref.name, this.#wanted.get(key)?.hash, hash);
    this.#want(key, resource, hash);
  }

  #want(key: string, resource: Content | undefined, hash: string | undefined): void {
    this.#dirty.add(key);
    if (resource?.origins.some(isPolicy)) this.#governed.add(key);
    else this.#governed.delete(key);
    if (resource && hash) {
      const { dependsOn, origins, sealedKey, localities = [], slots = [] } = resource;
      const clusters = localities.map(({ cluster }) => cluster);
      const keyIds = slots.map(({ keyId }) => keyId);
      const id = hashOf(JSON.stringify([hash, dependsOn, origins, sealedKey?.keyId, ...clusters, ...keyIds]));
      this.#wanted.set(key, { resource, hash, id });
    } else {
      this.#wanted.delete(key);
    }
  }

  /** Takes what the store holds now, which may be newer than this ledger, older, or nothing. */
  adopt(stored: Versions = none()): void {
    this.#stored = stored;
    if (stored.revision >= this.#latest.revision) this.#latest = stored;
    // Types that only a newer release knows are that release's to remove.
    const known = [...stored.entries.keys()].filter((key) => isBeside(key) || parseResourceKey(key));
    this.#dirty = new Set([...this.#wanted.keys(), ...known]);
  }

  /** Gives undefined when the store is right. After a draft, either `confirm` it or `adopt` anew. */
  draft(clock: number): Draft | undefined {
    const revision = Math.max(this.#latest.revision + 1, Math.floor(clock));
    const changes = new Map<string, Entry | undefined>();
    for (const key of this.#dirty) {
      const stored = this.#stored.entries.get(key);
      const entry = this.#entryFor(key, revision);
      if (entry?.version !== stored?.version || entry?.id !== stored?.id) changes.set(key, entry);
    }
    this.#dirty = new Set();

    const previous = this.#stored.revision;
    // Edges need a head even for an empty fleet, and one above theirs after the store has gone back.
    if (changes.size === 0 && previous > 0 && this.#stored === this.#latest) return undefined;
    const typeVersions = byType((type) =>
      versionOf(this.#digests[type].toString(), this.#latest.typeVersions[type], revision),
    );
    return { previous, revision, typeVersions: { ...this.#stored.typeVersions, ...typeVersions }, changes };
  }

  confirm({ revision, typeVersions, changes }: Draft): void {
    const { entries } = this.#stored;
    for (const [key, entry] of changes) {
      if (entry) entries.set(key, { version: entry.version, id: entry.id });
      else entries.delete(key);
    }
    this.#stored = { revision, typeVersions, entries };
    this.#latest = this.#stored;
  }

  #entryFor(key: string, revision: number): Entry | undefined {
    const wanted = this.#wanted.get(key);
    if (!wanted) return undefined;
    const { body, dependsOn, origins, sealedKey, localities = [], slots = [] } = wanted.resource;
    const version = versionOf(wanted.hash, this.#latest.entries.get(key)?.version, revision);
    return { version, id: wanted.id, resource: { body, dependsOn, origins, sealedKey, localities, slots } };
  }
}
