import type { Listings, ObjectName, Objects, ObjectType, Selection } from "@chancery/source";
import type { Found } from "./shapes.ts";

/** Reads objects afresh, each marked with its type. */
export class Reader {
  readonly #objects: Pick<Objects, "get">;
  readonly #listings: Listings;

  constructor(objects: Pick<Objects, "get">, listings: Listings) {
    this.#objects = objects;
    this.#listings = listings;
  }

  /** Those of them that exist, each once. */
  async get<Shape extends Found>(type: ObjectType, ...names: readonly ObjectName[]): Promise<Shape[]> {
    const unique = new Map(names.map((name) => [`${name.namespace}/${name.name}`, name]));
    const found = await Promise.all([...unique.values()].map((name) => this.#objects.get(type, name)));
    return found.flatMap((object) => (object ? [typed<Shape>(object, type)] : []));
  }

  async list<Shape extends Found>(type: ObjectType, selection?: Selection): Promise<Shape[]> {
    return (await this.#listings.list(type, selection)).map((object) => typed<Shape>(object, type));
  }
}

const typed = <Shape extends Found>(object: object, type: ObjectType) => ({ ...object, type }) as Shape;
