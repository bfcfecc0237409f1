import { describeResource } from "@chancery/envoy";
import type { Entry } from "@chancery/store";
import { byType, parseResourceKey, type ResourceRef, resourceKey } from "@chancery/xds";
import {
  type ParamsOf,
  type QueryOf,
  type Resource,
  type ResourceList,
  type ResourceSummary,
  ResourceType,
} from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import type { Hub } from "../hub/hub.ts";
import { alphabetically, objectNamed } from "../views/names.ts";
import { allows, mapPage, pageOf, search } from "./lists.ts";

const FIRST_ORIGINS = 3;

export const inOrderOfARequest = (a: ResourceRef, b: ResourceRef): number =>
  ResourceType.options.indexOf(a.type) - ResourceType.options.indexOf(b.type) ||
  alphabetically(a.name, b.name);

const summaryOf = ({ type, name }: ResourceRef, { version, resource }: Entry): ResourceSummary => ({
  type,
  name,
  version,
  bytes: resource.body.length,
  origins: resource.origins.slice(0, FIRST_ORIGINS).map(objectNamed),
  originCount: resource.origins.length,
});

export async function resources(
  hub: Hub,
  query: ParamsOf<"resources"> & QueryOf<"resources">,
): Promise<ResourceList> {
  const { head, entries } = await hub.configuration(query.fleet);
  const counts = byType(() => 0);
  const wanted = [...entries].flatMap(([key, entry]) => {
    const ref = parseResourceKey(key);
    if (ref) counts[ref.type]++;
    return ref && allows(query.type, ref.type) ? { ...ref, entry } : [];
  });
  const found = search(wanted, query.q, (one) => [resourceKey(one), one.entry.resource.origins.join(" ")]);
  const page = pageOf(found.toSorted(inOrderOfARequest), query);
  return { ...mapPage(page, (one) => summaryOf(one, one.entry)), revision: head.revision, counts };
}

export async function resource(
  hub: Hub,
  query: ParamsOf<"resource"> & QueryOf<"resource">,
): Promise<Resource> {
  const { fleet, type, name } = query;
  const entry = (await hub.configuration(fleet)).entries.get(resourceKey(query));
  if (!entry) throw new HttpError(404, `Fleet ${fleet} has no ${type} ${JSON.stringify(name)}.`);
  const { body, origins, dependsOn } = entry.resource;
  return {
    ...summaryOf(query, entry),
    origins: origins.map(objectNamed),
    dependsOn: [...dependsOn],
    content: describeResource({ type, body, origins }),
  };
}
