import { type FleetPatch, type Problem, problem } from "@chancery/gateway-api";
import { clusterKeyOf } from "@chancery/model";
import { raw } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { checkPatch, typeOfAdded } from "./check.ts";
import { type Dependency, Editor, type Failure } from "./editor.ts";
import { portOf, rivalryIn } from "./pitfalls.ts";
import { review } from "./review.ts";
import { fieldAt } from "./words.ts";

/** A resource as one patch leaves it. */
export interface Product {
  readonly resource: RenderedResource;
  /** The field of the patch that made or last changed it. */
  readonly field: string;
  readonly needs: readonly Dependency[];
  /** Of a listener that was added or moved. */
  readonly newPort?: string | undefined;
  /** For each of `spec.patches`, how many parts it selected here. */
  readonly counts: readonly number[];
}

const merged = (some: readonly string[], more: readonly string[]) => [...new Set([...some, ...more])].sort();

/** What one patch does to single resources. It remembers its results, so that a change costs only what it touches. */
export class Patcher {
  readonly added: readonly Product[] | Failure;
  readonly #origin: string;
  readonly #editors: readonly Editor[];
  readonly #products = new WeakMap<RenderedResource, Product | Failure | undefined>();

  constructor(patch: FleetPatch) {
    this.#origin = clusterKeyOf(patch.ref);
    this.#editors = (patch.patches ?? []).map((edit, index) => new Editor(patch, edit, index));
    this.added = this.#add(patch);
  }

  /** Undefined if the patch selects nothing in it. */
  edit(resource: RenderedResource): Product | Failure | undefined {
    if (!this.#products.has(resource)) this.#products.set(resource, this.#edit(resource));
    return this.#products.get(resource);
  }

  /** `counts` are those of all its products so far. */
  excess(counts: readonly number[]): Failure | undefined {
    return this.#editors.map((editor, index) => editor.excess(counts[index] ?? 0)).find(Boolean);
  }

  unmatched(counts: readonly number[]): Problem[] {
    return this.#editors.flatMap((editor, index) => (counts[index] ? [] : editor.unmatched));
  }

  #add(patch: FleetPatch): Product[] | Failure {
    // A watcher has checked it, but perhaps by another release's schema.
    const refusal = checkPatch(patch);
    if (refusal) return { problem: problem("Invalid", refusal.field, refusal.message) };

    const products: Product[] = [];
    for (const [index, written] of (patch.resources ?? []).entries()) {
      const type = typeOfAdded(written) ?? "cluster";
      const { "@type": _, ...json } = structuredClone(written) as raw.JsonObject;
      const fieldOf = (path: raw.Path) => fieldAt(["spec", "resources", index, ...path]);
      const verdict = review(MESSAGE_OF[type], json, patch);
      if ("objection" in verdict) {
        const { reason, path, message } = verdict.objection;
        return { problem: problem(reason, fieldOf(path), message) };
      }
      const needs = verdict.needs.map(({ path, ...ref }) => ({ ...ref, field: fieldOf(path) }));
      const body = raw.writeRaw(MESSAGE_OF[type], json);
      const resource = { type, name: `${json.name}`, body, dependsOn: [], origins: [] };
      const product = this.#finish({ resource, field: fieldOf([]), needs, counts: [] });
      if ("problem" in product) return product;
      products.push(product);
    }
    return products;
  }

  #edit(original: RenderedResource): Product | Failure | undefined {
    let resource = original;
    let needs: readonly Dependency[] = [];
    const counts: number[] = [];
    for (const editor of this.#editors) {
      const edited = editor.apply(resource);
      if ("problem" in edited) return edited;
      counts.push(edited.count);
      if (edited.count === 0) continue;
      resource = { ...resource, body: edited.body };
      needs = needs.concat(edited.needs);
    }
    if (resource === original) return undefined;
    const field = `spec.patches[${counts.findLastIndex((count) => count > 0)}]`;
    return this.#finish({ resource, field, needs, counts }, original);
  }

  #finish(product: Product, original?: RenderedResource): Product | Failure {
    const { resource, field } = product;
    const rivalry = rivalryIn(resource);
    if (rivalry) return { problem: problem("Conflicted", field, `${resource.name} ${rivalry}`) };
    const port = resource.type === "listener" ? portOf(resource) : undefined;
    const needs = new Map(product.needs.map((need) => [resourceKey(need), need]));
    return {
      ...product,
      needs: [...needs.values()],
      newPort: original && port && port === portOf(original) ? undefined : port,
      resource: {
        ...resource,
        dependsOn: merged(resource.dependsOn, [...needs.keys()]),
        origins: merged(resource.origins, [this.#origin]),
      },
    };
  }
}
