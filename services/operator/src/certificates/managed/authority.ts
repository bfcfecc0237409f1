import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { createAuthority, type KeyType } from "@chancery/certs";
import type { Manifest, ObjectName, Objects } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import { CONFIG_MAP, SECRET } from "../../object-types.ts";
import { dataOf, decodedDataOf, encoded, getOwn, type Mark, OUR_LABELS, putOwn } from "../own-objects.ts";
import { entriesOf, rootsIn } from "./root-entries.ts";
import { liveAmong, type Root, successorDueAt } from "./rotation.ts";

const CURE = "name another in spec.managed.authority";

interface RootTerms {
  readonly lifetimeSeconds: number;
  readonly keyType: KeyType;
}

/** A CA's Secret and ConfigMap, for one turn. Any member may move it on, since each write is a compare-and-set. */
export class Authority {
  readonly #objects: Objects;
  readonly #name: ObjectName;
  readonly #mark: Mark;
  readonly #log: Logger;
  #secret: Manifest | undefined;
  roots: readonly Root[] = [];

  constructor(objects: Objects, name: ObjectName, log: Logger) {
    this.#objects = objects;
    this.#name = name;
    this.#mark = { annotation: "chancery.dev/authority", value: name.name };
    this.#log = log;
  }

  get bundle(): string {
    return this.roots.map(({ certificate }) => certificate).join("");
  }

  /** Drops expired roots, adds one if it is due, and publishes the bundle. */
  async bringUpToDate(terms: RootTerms, now: number): Promise<void> {
    // The ConfigMap is read first and written last, so that a stale bundle can never replace a newer one.
    const configMap = await getOwn(this.#objects, CONFIG_MAP, this.#name, this.#mark, CURE);
    this.#secret = await getOwn(this.#objects, SECRET, this.#name, this.#mark, CURE);
    const published = dataOf(configMap)["ca.crt"];

    const entries = decodedDataOf(this.#secret);
    const stored = rootsIn(entries);
    const isIntact = stored.length > 0 && isDeepStrictEqual(entriesOf(stored), entries);
    // When roots are lost, their leaves are still in use, and the bundle is all that remembers them.
    const roots = liveAmong(isIntact ? stored : rootsIn(entries, published), now);
    const isDue = now >= successorDueAt(roots, terms.lifetimeSeconds * 1000);
    await this.#store(isDue ? [...roots, await this.#createRoot(terms, now)] : roots);
    if (isDue) this.#log.info({ authority: this.#name.name, roots: this.roots.length }, "made a new root");

    const isLabelled = Object.keys(OUR_LABELS).every((label) => configMap?.metadata.labels?.[label]);
    if (published === this.bundle && isLabelled) return;
    const draft = { metadata: this.#name, data: { "ca.crt": this.bundle } };
    await putOwn(this.#objects, CONFIG_MAP, configMap, this.#mark, draft);
  }

  markPublished(now: number): Promise<void> {
    return this.#store(this.roots.map((root) => ({ ...root, publishedAt: root.publishedAt ?? now })));
  }

  async #createRoot(terms: RootTerms, now: number) {
    // Some clients try only the first trusted root of a name.
    const name = `Chancery ${randomBytes(4).toString("hex")} ${this.#name.namespace}/${this.#name.name}`;
    return { ...(await createAuthority({ name, ...terms, now })), publishedAt: undefined };
  }

  async #store(roots: Parameters<typeof entriesOf>[0]): Promise<void> {
    const entries = entriesOf(roots);
    if (!isDeepStrictEqual(entries, decodedDataOf(this.#secret))) {
      const draft = { metadata: this.#name, data: encoded(entries) };
      this.#secret = await putOwn(this.#objects, SECRET, this.#secret, this.#mark, draft);
    }
    this.roots = rootsIn(entries);
  }
}
