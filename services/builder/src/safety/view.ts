import { type Form, parseClusterKey, recordIn } from "@chancery/model";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import type { BuildChanges, BuildGraph, ObjectWrite } from "../graph.ts";

/** One fleet as it would be if some objects had other forms. It has a graph of its own, which follows the main one. */
export class View {
  readonly graph: BuildGraph;
  /** By resource key. */
  readonly resources = new Map<string, RenderedResource>();
  readonly clusters: readonly string[];
  readonly #fleet: string;
  readonly #main: BuildGraph;
  readonly #stale = new Set<string>();
  #forms: ReadonlyMap<string, Form> = new Map();

  constructor(fleet: string, clusters: readonly string[], main: BuildGraph) {
    this.graph = main.blank();
    this.clusters = clusters;
    this.#fleet = fleet;
    this.#main = main;
    for (const key of main.recordKeys(clusters)) this.#stale.add(key);
  }

  /** The main graph has another form of this object. */
  touch(key: string): void {
    this.#stale.add(key);
  }

  /** Replaces the forms that were given before. */
  override(forms: ReadonlyMap<string, Form>): void {
    for (const key of this.#forms.keys()) if (!forms.has(key)) this.#stale.add(key);
    for (const [key, form] of forms) if (this.#forms.get(key) !== form) this.#stale.add(key);
    this.#forms = forms;
  }

  /** Gives the keys of the resources that changed. */
  catchUp(): string[] {
    const writes = [...this.#stale].flatMap((key) => this.#writeOf(key) ?? []);
    this.#stale.clear();
    const { globalFleets } = this.#main;
    return [
      ...(globalFleets === this.graph.globalFleets
        ? []
        : this.#take(this.graph.setGlobalFleets(globalFleets))),
      ...(writes.length === 0 ? [] : this.#take(this.graph.apply(writes))),
    ];
  }

  #writeOf(key: string): ObjectWrite | undefined {
    const [ref, form] = [parseClusterKey(key), this.#forms.get(key)];
    const record = form === undefined ? this.#main.record(key) : recordIn(key, form);
    return ref && { cluster: ref.cluster, ref, record };
  }

  #take({ resources }: BuildChanges): string[] {
    return resources
      .filter(({ fleet }) => fleet === this.#fleet)
      .map(({ resource, ...ref }) => {
        const key = resourceKey(ref);
        if (resource) this.resources.set(key, resource);
        else this.resources.delete(key);
        return key;
      });
  }
}
