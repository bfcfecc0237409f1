import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Parents } from "./parents.ts";
import { within } from "./parts.ts";
import type { Routes } from "./routes.ts";

export type RouteTables = ReturnType<typeof declareRouteTables>;

/** A route table is joined from parts that each site and host has encoded. */
export function declareRouteTables(graph: Graph, { sites }: Parents, { virtualHosts }: Routes) {
  const hostsBySite = graph.group(virtualHosts, (virtualHost) => [
    [api.siteKeyOf(virtualHost.host), envoy.renderVirtualHost(virtualHost)],
  ]);
  const carvedOut = graph.group(sites, (site) => api.hostnameByWiderSite(site, sites));
  const sectionsByTable = graph.group(sites, (site, key) => {
    if (!api.speaksHttp(site)) return [];
    const section = envoy.renderSection(site, hostsBySite.get(key) ?? [], carvedOut.get(key) ?? []);
    return [[`${site.fleet}/${section.table}`, { fleet: site.fleet, ...section }]];
  });
  const routeTables = graph.map(sectionsByTable, (sections) =>
    within(sections[0], envoy.renderRouteTable(sections)),
  );
  return { routeTables };
}
