import { equal } from "@chancery/incremental";
import type { Form } from "@chancery/model";
import { CANARY_PREFIX } from "@chancery/store";
import { parseResourceKey, type RenderedResource, resourceKey } from "@chancery/xds";
import type { BuildGraph } from "../graph.ts";
import type { Content, Ledger } from "../ledger.ts";
import { View } from "./view.ts";

const NONE: Content = { body: new Uint8Array(), dependsOn: [], origins: [] };

export interface Plan {
  readonly clusters: readonly string[];
  /** The forms that all proxies get in place of the current ones. */
  readonly stable: ReadonlyMap<string, Form>;
  /** The same for the canaries, if they get anything else. */
  readonly canary: ReadonlyMap<string, Form> | undefined;
  /** A view is slow to build, so one that will soon be needed again is kept. */
  readonly keepsViews: boolean;
}

/** Fills a fleet's ledger: from the main graph while nothing is held, and otherwise from views. */
export class Rendition {
  readonly #fleet: string;
  readonly #main: BuildGraph;
  readonly #ledger: Ledger;
  #stable: View | undefined;
  #canary: View | undefined;
  #hasCanary = false;
  /** The keys of the resources that the canaries get in another form. */
  readonly #variants = new Set<string>();
  /** What an earlier release rendered, for as long as ours is on trial and its sources stay as they are. */
  readonly #inherited = new Map<string, RenderedResource>();

  constructor(fleet: string, main: BuildGraph, ledger: Ledger) {
    this.#fleet = fleet;
    this.#main = main;
    this.#ledger = ledger;
  }

  /** Undefined while the main graph is served. */
  get graph(): BuildGraph | undefined {
    return this.#stable?.graph;
  }

  get hasVariants(): boolean {
    return this.#variants.size > 0;
  }

  get hasInherited(): boolean {
    return this.#inherited.size > 0;
  }

  /** Takes a change of the main graph's resources. */
  take(key: string, resource: RenderedResource | undefined): void {
    if (this.#stable) return;
    this.#inherited.delete(key);
    this.#serve(key, resource);
  }

  /** Takes a change of the main graph's objects. */
  touch(key: string): void {
    for (const view of [this.#stable, this.#canary]) view?.touch(key);
  }

  /** As the canaries get it. */
  onTrial(key: string): RenderedResource | undefined {
    return this.#hasCanary ? this.#canary?.resources.get(key) : undefined;
  }

  /** Serves these in place of ours. */
  inherit(resources: readonly RenderedResource[]): void {
    for (const resource of resources) {
      this.#inherited.set(resourceKey(resource), resource);
      this.#ledger.set(resource, resource);
    }
    this.#vary([...this.#inherited.keys()]);
  }

  disinherit(): void {
    if (!this.hasInherited) return;
    this.#inherited.clear();
    this.#serveAll();
    this.#vary([...this.#variants]);
  }

  follow({ clusters, stable, canary, keepsViews }: Plan): void {
    const had = this.#stable;
    const isNeeded =
      stable.size > 0 || canary !== undefined || this.hasInherited || (keepsViews && had !== undefined);
    const viewFrom = (view: View | undefined) =>
      view && equal(view.clusters, clusters) ? view : new View(this.#fleet, clusters, this.#main);
    this.#stable = isNeeded ? viewFrom(had) : undefined;
    this.#canary = canary ? viewFrom(this.#canary) : isNeeded ? this.#canary : undefined;
    this.#stable?.override(stable);
    if (canary) this.#canary?.override(canary);

    const isAnew = this.#stable !== had || this.#hasCanary !== (canary !== undefined);
    this.#hasCanary = canary !== undefined;
    if (this.#stable === had) this.catchUp();
    else {
      this.#stable?.catchUp();
      this.#serveAll();
    }
    if (!isAnew) return;
    if (canary) this.#canary?.catchUp();
    const views = canary ? [this.#stable, this.#canary] : [];
    this.#vary([...this.#variants, ...views.flatMap((view) => [...(view?.resources.keys() ?? [])])]);
  }

  /** Brings the views up to the main graph. */
  catchUp(): void {
    const changed = this.#stable?.catchUp() ?? [];
    for (const key of changed) {
      this.#inherited.delete(key);
      this.#serve(key, this.#stable?.resources.get(key));
    }
    if (this.#hasCanary) this.#vary([...changed, ...(this.#canary?.catchUp() ?? [])]);
  }

  #serve(key: string, resource: RenderedResource | undefined): void {
    const ref = parseResourceKey(key);
    if (ref) this.#ledger.set(ref, this.#inherited.get(key) ?? resource);
  }

  #serveAll(): void {
    const all = this.#stable?.resources ?? this.#main.resourcesOf(this.#fleet);
    for (const key of new Set([...this.#ledger.resourceKeys(), ...all.keys()]))
      this.#serve(key, all.get(key));
  }

  #vary(keys: readonly string[]): void {
    for (const key of keys) {
      const [ours, theirs] = [
        this.#inherited.get(key) ?? this.#stable?.resources.get(key),
        this.onTrial(key),
      ];
      const differs = this.#hasCanary && !equal(ours?.body, theirs?.body);
      if (differs) this.#variants.add(key);
      if (differs || this.#variants.delete(key))
        this.#ledger.setBeside(CANARY_PREFIX + key, differs ? (theirs ?? NONE) : undefined);
    }
  }
}
