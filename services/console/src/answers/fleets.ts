import type { FleetList, ListQuery, ParamsOf, ProxyList, QueryOf } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";
import { allows, pageOf, search } from "./lists.ts";

export async function fleets(hub: Hub, query: ListQuery): Promise<FleetList> {
  const found = search((await hub.overview()).fleets, query.q, ({ name, clusters }) => [name, ...clusters]);
  return pageOf(found, query);
}

export async function proxies(hub: Hub, query: ParamsOf<"proxies"> & QueryOf<"proxies">): Promise<ProxyList> {
  const wanted = (await hub.proxies(query.fleet)).filter(({ state }) => allows(query.state, state));
  const found = search(wanted, query.q, ({ node, peer, edge, protocol, certificate }) => [
    node,
    peer,
    edge,
    protocol,
    ...(certificate ? [certificate.proxy, certificate.serial] : []),
  ]);
  return pageOf(found, query);
}
