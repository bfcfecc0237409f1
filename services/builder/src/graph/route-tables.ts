import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Layouts } from "./layouts.ts";
import { within } from "./parts.ts";
import type { Policies } from "./policies.ts";
import type { Routes } from "./routes.ts";

/** A route table is joined from parts that each site and host has encoded. */
export function declareRouteTables(
  graph: Graph,
  { chainSites: sites, servedByFallback }: Policies,
  { virtualHosts }: Routes,
  { hashedSites }: Layouts,
) {
  const hostsBySite = graph.group(virtualHosts, (virtualHost) => {
    const key = api.siteKeyOf(virtualHost.host);
    return hashedSites.get(key) ? [] : [[key, envoy.renderVirtualHost(virtualHost)]];
  });
  const carvedOut = graph.group(sites, (site, key) => {
    const { hostname, served } = site;
    const filings = new Map(api.hostnameByWiderSite(site, sites));
    // A fallback routes every name of its port, so it must turn away even those that lie within another site.
    if (servedByFallback.get(key)) filings.delete(api.fallbackKey(site));
    if (servedByFallback.get(key) === false) filings.set(api.fallbackKey(site), { hostname, served });
    return filings;
  });
  const sectionsByTable = graph.group(sites, (site, key) => {
    if (!api.speaksHttp(site) || hashedSites.get(key)) return [];
    const hosts = hostsBySite.get(key) ?? [];
    return [
      envoy.renderSection(site, hosts, carvedOut.get(key) ?? []),
      ...(servedByFallback.get(key) ? [envoy.renderFallbackSection(site, hosts)] : []),
    ].map((section) => [`${site.fleet}/${section.table}`, { fleet: site.fleet, ...section }]);
  });
  const routeTables = graph.map(sectionsByTable, (sections) =>
    within(sections[0], envoy.renderRouteTable(sections)),
  );
  return { routeTables };
}
