import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Graph } from "@chancery/incremental";
import type { Parents } from "./parents.ts";
import { firstOf, within } from "./parts.ts";
import type { Policies } from "./policies.ts";
import type { Routes } from "./routes.ts";

export type Layouts = ReturnType<typeof declareLayouts>;

/** The sites of a fleet that opts in share chains and hashed tables, so that a new one changes no listener. */
export function declareLayouts(
  graph: Graph,
  { gateways, parents, portWinners }: Parents,
  { chainSites, sitePolicies, portWishes, layers }: Policies,
  { virtualHosts }: Routes,
) {
  const layouts = firstOf(
    graph,
    graph.group(gateways, ({ fleet, layout }) => (layout ? [[fleet, layout]] : [])),
  );
  const sharedChainPolicies = graph.map(portWinners, (oldest, key) =>
    api.sharedChainPolicyOf(oldest, portWishes.get(key), { parents, layers }),
  );
  const hashedSites = graph.map(chainSites, (site) =>
    api.isHashed(site, { layouts, chainSites, sitePolicies, sharedChainPolicies }) ? site : undefined,
  );
  const sharers = firstOf(graph, graph.group(hashedSites, api.siteBySharedChain));
  const sharedChains = graph.map(sharers, (site) => ({
    fleet: site.fleet,
    ...envoy.renderSharedChain(site, sharedChainPolicies.get(api.portKey(site.fleet, site))),
  }));

  const tables = firstOf(
    graph,
    graph.group(sharers, ({ fleet, ...port }) =>
      envoy.hashedTablesOf(port).map((table) => [`${fleet}/${table.name}`, { fleet, ...table }]),
    ),
  );
  const inTables = <Part>(host: api.Host, part: Part) =>
    envoy.tablesHolding(host).map((name) => [`${host.fleet}/${name}`, part] as const);
  const hostsByTable = graph.group(virtualHosts, (virtualHost) =>
    hashedSites.get(api.siteKeyOf(virtualHost.host))
      ? inTables(virtualHost.host, envoy.renderVirtualHost(virtualHost))
      : [],
  );
  const sitesByTable = graph.group(hashedSites, (site, key) =>
    inTables(site, envoy.renderOwnHost(site, virtualHosts.get(key) !== undefined)),
  );
  const hashedTables = graph.map(tables, (table, key) =>
    within(
      table,
      envoy.renderHashedTable(table, [...(hostsByTable.get(key) ?? []), ...(sitesByTable.get(key) ?? [])]),
    ),
  );
  const scopes = graph.map(tables, (table) => within(table, envoy.renderScope(table)));
  return { hashedSites, sharedChains, hashedTables, scopes };
}
