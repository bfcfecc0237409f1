import { describeResource, hashedTablesOf, UNRESOLVED_CLUSTER } from "@chancery/envoy";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import { expect } from "vitest";
import type { BuildGraph } from "../graph.ts";

/** Each fleet holds exactly what its listeners need, and nothing that Envoy would reject as a duplicate. */
export function expectCoherent(graph: BuildGraph, fleets: ReadonlySet<string>): void {
  const held: string[] = [];
  const needed = new Set<string>();
  const sites = [...graph.sites()].filter((site) => graph.isOnDemand(site));
  for (const { fleet, hostname } of sites) needed.add(`${fleet} secret/${hostname}`);
  for (const { fleet, resource } of graph.resources()) {
    expect(fleets).toContain(fleet);
    held.push(`${fleet} ${resourceKey(resource)}`);
    if (resource.type === "listener") needed.add(`${fleet} ${resourceKey(resource)}`);
    for (const key of resource.dependsOn) needed.add(`${fleet} ${key}`);
    if (!checked.has(resource)) expectSoundBody(resource);
    checked.add(resource);
  }
  expect(held.sort()).toEqual([...needed].sort());
}

const checked = new WeakSet<RenderedResource>();

const matchesOf = ({ server_names, source_prefix_ranges = [{}] }: Record<string, object[]> = {}): string[] =>
  source_prefix_ranges.map((range) => JSON.stringify([server_names, range]));

function expectSoundBody(resource: RenderedResource): void {
  const named = new Set<string>();
  const matched: string[] = [];
  JSON.stringify(describeResource(resource), (field, value) => {
    if (field === "route_config_name" || field === "route_configuration_name") named.add(`routes/${value}`);
    if (field === "scoped_routes")
      for (const { name } of hashedTablesOf({
        port: Number(value.name.slice("port-".length)),
        secure: false,
      }))
        named.add(`scopes/${name}`).add(`routes/${name}`);
    if (field === "cluster") named.add(`cluster/${value}`);
    if (field === "clusters") for (const { name } of value) named.add(`cluster/${name}`);
    if (field === "tls_certificate_sds_secret_configs")
      for (const { name } of value) named.add(`secret/${name}`);
    if (field === "validation_context_sds_secret_config") named.add(`secret/${value.name}`);
    if (field === "eds_config") named.add(`endpoints/${resource.name}`);
    if (field === "domains") matched.push(...value);
    if (field === "filter_chains")
      for (const chain of value) matched.push(...matchesOf(chain.filter_chain_match));
    return value;
  });
  named.delete(`cluster/${UNRESOLVED_CLUSTER}`);
  expect(resource.dependsOn).toEqual([...named].sort());
  expect(resource.origins).toEqual([...new Set(resource.origins)].sort());
  expect(matched).toEqual([...new Set(matched)]);
}
