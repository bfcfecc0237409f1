import type { ObjectStatus } from "@chancery/gateway-api";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  hashOfContent,
  INDIRECT_KINDS,
  type PublishedObject,
  type Refusal,
} from "@chancery/model";
import { resourceKey } from "@chancery/xds";
import type { Arrival } from "../cluster.ts";
import type { BuildChanges } from "../graph.ts";

export interface KnownObject {
  readonly ref: ClusterObjectRef;
  readonly hash: string;
  /** What is served, which for a refused object is a stand-in or nothing. */
  readonly object: PublishedObject | undefined;
  readonly refusal: Refusal | undefined;
  readonly heldBack: boolean;
  status: ObjectStatus | undefined;
  fleets: readonly string[];
}

/** What one build did to one object. */
export interface ObjectChange {
  readonly key: string;
  readonly before: KnownObject | undefined;
  readonly after: KnownObject | undefined;
  /** Absent if only its status or its fleets changed. */
  readonly arrival: Arrival | undefined;
}

/** Every object that the builder has, with its status and the resources that come from it. */
export class KnownObjects {
  readonly #objects = new Map<string, KnownObject>();
  /** By fleet and resource key. */
  readonly #origins = new Map<string, readonly string[]>();
  /** By fleet, then by object key. */
  readonly #resources = new Map<string, Map<string, readonly string[]>>();
  /** By object key, the fleets that have resources of it. */
  readonly #fleets = new Map<string, readonly string[]>();

  get(key: string): KnownObject | undefined {
    return this.#objects.get(key);
  }

  resourcesOf(key: string, fleet: string): readonly string[] {
    return this.#resources.get(fleet)?.get(key) ?? [];
  }

  /** `touched` names the fleets whose resources the build changed. */
  apply(
    arrivals: readonly Arrival[],
    { resources, statuses }: BuildChanges,
    touched: readonly string[],
  ): ObjectChange[] {
    const arrived = new Map(
      arrivals.map((arrival) => [clusterKeyOf({ cluster: arrival.cluster, ...arrival.ref }), arrival]),
    );
    const newStatuses = new Map(statuses.map(({ key, status }) => [key, status]));
    const regrouped = resources.flatMap((change) => this.#file(change));

    return Array.from(new Set([...arrived.keys(), ...newStatuses.keys(), ...regrouped]), (key) => {
      const [before, arrival] = [this.#objects.get(key), arrived.get(key)];
      const after = arrival ? knownFrom(arrival) : before && { ...before };
      if (after) {
        after.status = newStatuses.has(key) ? newStatuses.get(key) : before?.status;
        after.fleets = this.#fleetsOf(
          key,
          after,
          arrival && !arrival.listed ? touched : (before?.fleets ?? []),
        );
        this.#objects.set(key, after);
      } else {
        this.#objects.delete(key);
      }
      return { key, before, after, arrival };
    });
  }

  #fleetsOf(key: string, { ref, status }: KnownObject, touched: readonly string[]): string[] {
    if (INDIRECT_KINDS.includes(ref.kind)) return [...touched];
    return [...new Set([...(status?.fleets ?? []), ...(this.#fleets.get(key) ?? [])])].sort();
  }

  /** Gives the objects that became, or ceased to be, an origin of the resource. */
  #file({ fleet, resource, ...ref }: BuildChanges["resources"][number]): string[] {
    const name = resourceKey(ref);
    const [before, after] = [new Set(this.#origins.get(`${fleet} ${name}`)), new Set(resource?.origins)];
    if (resource) this.#origins.set(`${fleet} ${name}`, resource.origins);
    else this.#origins.delete(`${fleet} ${name}`);

    const changed = [...before, ...after].filter((key) => before.has(key) !== after.has(key));
    const byObject = this.#resources.get(fleet) ?? new Map<string, readonly string[]>();
    for (const key of changed) {
      setListed(byObject, key, name, after.has(key));
      setListed(this.#fleets, key, fleet, byObject.has(key));
    }
    if (byObject.size > 0) this.#resources.set(fleet, byObject);
    else this.#resources.delete(fleet);
    return changed;
  }
}

function setListed(
  lists: Map<string, readonly string[]>,
  key: string,
  item: string,
  isListed: boolean,
): void {
  const held = lists.get(key) ?? [];
  if (held.includes(item) === isListed) return;
  const list = isListed ? held.concat(item) : held.filter((other) => other !== item);
  if (list.length > 0) lists.set(key, list);
  else lists.delete(key);
}

function knownFrom({ cluster, ref, published, record }: Arrival): KnownObject | undefined {
  if (!published) return undefined;
  return {
    ref: { cluster, ...ref },
    hash: hashOfContent(published),
    object: record?.object,
    refusal: record?.refusal,
    heldBack: record?.refusal !== undefined && record.object !== published.object,
    status: undefined,
    fleets: [],
  };
}
