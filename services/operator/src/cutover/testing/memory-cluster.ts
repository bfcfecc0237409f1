import { randomUUID } from "node:crypto";
import { Conflict } from "@chancery/source";
import { merged } from "../changes/change.ts";

const keyOf = (kind, { namespace, name }) => `${kind} ${namespace}/${name}`;
const copy = (object) => object && JSON.parse(JSON.stringify(object));

/** Objects with versions and generations. The scenarios in test/cutover run the same code on a real API server. */
export class MemoryCluster {
  #objects = new Map();
  #version = 0;
  /** Called before each write through `objects`, and may throw. */
  onWrite = (_verb, _key) => {};

  put(...objects) {
    for (const object of objects) {
      const key = keyOf(object.kind, object.metadata);
      const { spec, metadata: { uid = randomUUID(), generation = 0 } = {} } = this.#objects.get(key) ?? {};
      const isEdited = JSON.stringify(spec) !== JSON.stringify(object.spec);
      const stamps = {
        uid,
        generation: generation + Number(isEdited),
        resourceVersion: `${++this.#version}`,
      };
      this.#objects.set(key, copy({ ...object, metadata: { ...object.metadata, ...stamps } }));
    }
  }

  all = (kind) => [...this.#objects.values()].filter((object) => object.kind === kind).map(copy);
  find = (kind, name) => this.all(kind).find(({ metadata }) => metadata.name === name);
  patch = (kind, name, patch) => this.put(merged(this.find(kind, name), patch));
  remove = (kind, name) => this.#objects.delete(keyOf(kind, this.find(kind, name).metadata));

  #write(verb, type, { metadata }, next) {
    const key = keyOf(type.kind, metadata);
    const stored = this.#objects.get(key);
    if (stored?.metadata.resourceVersion !== metadata.resourceVersion) throw new Conflict(type, metadata);
    this.onWrite(verb, key);
    if (next) this.put({ ...next(stored), kind: type.kind });
    else this.#objects.delete(key);
    return copy(this.#objects.get(key));
  }

  objects = {
    get: async (type, name) => copy(this.#objects.get(keyOf(type.kind, name))),
    create: async (type, draft) => this.#write("create", type, draft, () => draft),
    update: async (type, object) =>
      this.#write("update", type, object, ({ status }) => ({ ...object, status })),
    writeStatus: async (type, object, status) =>
      this.#write("status", type, object, (stored) => ({ ...stored, status })),
    delete: async (type, object) => this.#write("delete", type, object),
  };

  listings = {
    list: async (type, { namespace, labels = {} } = {}) =>
      this.all(type.kind).filter(
        ({ metadata }) =>
          (namespace ?? metadata.namespace) === metadata.namespace &&
          Object.entries(labels).every(([label, value]) => metadata.labels?.[label] === value),
      ),
  };
}
