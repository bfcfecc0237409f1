import * as api from "@chancery/gateway-api";
import { type Change, Graph, type Write } from "@chancery/incremental";
import {
  clusterKeyOf,
  type GlobalFleet,
  type ObjectRef,
  type PublishedRecord,
  type Safeguards,
} from "@chancery/model";
import { type RenderedResource, type ResourceType, resourceKey } from "@chancery/xds";
import type { FleetResource } from "./graph/parts.ts";
import { declareStages } from "./graph/stages.ts";

export type { FleetResource };

export interface BuildOptions {
  /** The address on which proxies listen. By default, every IPv4 address. */
  readonly bindAddress?: string;
}

export interface ObjectWrite {
  readonly cluster: string;
  readonly ref: ObjectRef;
  /** Undefined deletes the object. */
  readonly record: PublishedRecord | undefined;
}

export interface FleetChange {
  readonly name: string;
  /** The clusters that feed it, or that did if it has gone. */
  readonly clusters: readonly string[];
  readonly exists: boolean;
}

export interface ResourceChange {
  readonly fleet: string;
  readonly type: ResourceType;
  readonly name: string;
  /** Its body may be as before, if only its origins changed. */
  readonly resource: RenderedResource | undefined;
}

export interface StatusChange {
  /** The object's `clusterKeyOf`. */
  readonly key: string;
  readonly status: api.ObjectStatus | undefined;
}

export interface BuildChanges {
  readonly fleets: readonly FleetChange[];
  readonly resources: readonly ResourceChange[];
  readonly statuses: readonly StatusChange[];
  /** How many of the graph's functions ran. */
  readonly evaluations: number;
}

/** Turns the objects of all clusters into each fleet's resources and each object's status. Pure and synchronous. */
export class BuildGraph {
  /** As last set. */
  globalFleets: readonly GlobalFleet[] = [];
  readonly #bindAddress: string;
  readonly #graph = new Graph();
  readonly #collections: ReturnType<typeof declareStages>;

  constructor({ bindAddress = "0.0.0.0" }: BuildOptions = {}) {
    this.#bindAddress = bindAddress;
    this.#collections = declareStages(this.#graph, bindAddress);
  }

  /** An empty graph that renders as this one does. */
  blank(): BuildGraph {
    return new BuildGraph({ bindAddress: this.#bindAddress });
  }

  /** By `clusterKeyOf`. */
  record(key: string): api.ClusterRecord | undefined {
    return this.#collections.records.get(key);
  }

  *recordKeys(clusters: readonly string[]): Iterable<string> {
    for (const [key, { ref }] of this.#collections.records.entries())
      if (clusters.includes(ref.cluster)) yield key;
  }

  /** Those that an object belongs to. */
  fleetsOf(key: string): readonly string[] {
    return this.#collections.statuses.get(key)?.fleets ?? [];
  }

  hasFleet(fleet: string): boolean {
    return this.#collections.fleets.get(fleet) !== undefined;
  }

  safeguardsOf(fleet: string): Safeguards | undefined {
    return this.#collections.safeguards.get(fleet);
  }

  /** Each name on each port that has a route. */
  hostsOf(fleet: string): Set<string> {
    const hosts = new Set<string>();
    for (const collection of this.#collections.hosts)
      for (const [key] of collection.entries()) if (key.startsWith(`${fleet}/`)) hosts.add(key);
    return hosts;
  }

  /** By resource key. */
  resourcesOf(fleet: string): Map<string, RenderedResource> {
    const own = [...this.resources()].filter((one) => one.fleet === fleet);
    return new Map(own.map(({ resource }) => [resourceKey(resource), resource]));
  }

  /** Returns only what changed. */
  apply(writes: Iterable<ObjectWrite>): BuildChanges {
    const { records } = this.#collections;
    return this.#commit(
      Array.from(writes, ({ cluster, ref: { kind, namespace, name }, record }) => {
        const ref = { cluster, kind, namespace, name };
        return records.set(
          clusterKeyOf(ref),
          record && { ref, object: record.object, refusal: record.refusal },
        );
      }),
    );
  }

  /** Replaces what the hub file said before. */
  setGlobalFleets(fleets: readonly GlobalFleet[]): BuildChanges {
    const { globalFleets } = this.#collections;
    this.globalFleets = fleets;
    const named = new Map(fleets.map((fleet) => [fleet.name, fleet]));
    const names = new Set([...named.keys(), ...Array.from(globalFleets.entries(), ([name]) => name)]);
    return this.#commit(Array.from(names, (name) => globalFleets.set(name, named.get(name))));
  }

  #commit(writes: readonly Write[]): BuildChanges {
    const { fleets, resources, statuses } = this.#collections;
    const changes = this.#graph.commit(writes);
    return {
      fleets: changes.of(fleets).map(({ key, before, after }) => ({
        name: key,
        clusters: after ?? before ?? [],
        exists: after !== undefined,
      })),
      resources: resources.flatMap((collection) => changes.of(collection).flatMap(resourceChange)),
      statuses: changes.of(statuses).map(({ key, after }) => ({ key, status: after })),
      evaluations: changes.evaluations,
    };
  }

  /** In no particular order. */
  *resources(): Iterable<FleetResource> {
    for (const collection of this.#collections.resources) {
      for (const [, resource] of collection.entries()) yield resource;
    }
  }

  /** In no particular order. */
  *sites(): Iterable<api.Site> {
    for (const [, site] of this.#collections.sites.entries()) yield site;
  }

  /** Whether a proxy fetches the site's certificate only when a client asks for it. */
  isOnDemand(site: api.Site): boolean {
    return site.secure && this.#collections.hashedSites.get(api.hostKey(site)) !== undefined;
  }

  /** In no particular order. */
  *statuses(): Iterable<api.ObjectStatus> {
    for (const [, status] of this.#collections.statuses.entries()) yield status;
  }
}

/** A key always names the same resource, so either side of its change says which. */
function resourceChange({ before, after }: Change<FleetResource>): ResourceChange[] {
  const known = after ?? before;
  if (!known) return [];
  const { type, name } = known.resource;
  return [{ fleet: known.fleet, type, name, resource: after?.resource }];
}
