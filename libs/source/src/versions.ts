import type { Manifest, ObjectListener, ObjectName } from "./objects.ts";

export const idOf = ({ namespace, name }: ObjectName): string => `${namespace}/${name}`;

/** Remembers which version of each object a listener was told of, and tells it only of others. */
export class Versions {
  readonly #listener: ObjectListener;
  readonly #told = new Map<string, ObjectName & { readonly resourceVersion: string }>();

  constructor(listener: ObjectListener) {
    this.#listener = listener;
  }

  see(object: Manifest): void {
    const { namespace, name, resourceVersion } = object.metadata;
    const id = idOf(object.metadata);
    if (this.#told.get(id)?.resourceVersion === resourceVersion) return;
    this.#listener({ namespace, name }, object);
    this.#told.set(id, { namespace, name, resourceVersion });
  }

  lose({ namespace, name }: ObjectName): void {
    if (this.#told.delete(idOf({ namespace, name }))) this.#listener({ namespace, name }, undefined);
  }

  /** After a complete listing. */
  keepOnly(ids: ReadonlySet<string>): void {
    for (const [id, name] of this.#told) if (!ids.has(id)) this.lose(name);
  }
}
