import {
  ANY_HOST,
  authoritiesAskedBy,
  backendsOf,
  credentialsOf,
  type RoutedHost,
  type Site,
  type VirtualHost,
} from "@chancery/gateway-api";
import type { Group } from "@chancery/incremental";
import { clusterKeyOf } from "@chancery/model";
import { encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { bare, type Fragment, join } from "../fragment.ts";
import { authorityName, chainName, sniChainName } from "../names.ts";
import { slotFor } from "../policies/authentication/slot.ts";
import { withWebSocketsApart } from "../policies/body-size.ts";
import { withIdempotentApart } from "../policies/retry.ts";
import { hostFilterSettings } from "./http-filters.ts";
import { misdirectedHost, movedHost } from "./misdirected.ts";
import { routesOf } from "./route.ts";

export interface RenderedHost extends Fragment {
  readonly host: RoutedHost;
}

/** A site's part of a route table: all of it for HTTPS, one of many for plain HTTP. */
export interface Section extends Fragment {
  readonly table: string;
  readonly served: boolean;
}

export const encodeHost = (virtualHost: Message<"envoy.config.route.v3.VirtualHost">): Uint8Array =>
  encode(MESSAGE_OF.routes, { virtual_hosts: [virtualHost] });

export function renderVirtualHost(virtualHost: VirtualHost): RenderedHost {
  const { host, entries, origins } = virtualHost;
  const routes = entries
    .flatMap(withWebSocketsApart)
    .flatMap(withIdempotentApart)
    .flatMap((entry) => routesOf(entry, host));
  const credentials = credentialsOf(virtualHost);
  return {
    host,
    body: encodeHost({
      name: host.hostname,
      domains: [host.hostname],
      routes,
      typed_per_filter_config: hostFilterSettings(entries.map(({ action }) => action)),
    }),
    dependsOn: [...backendsOf(virtualHost), ...authoritiesAskedBy(virtualHost)].map((server) =>
      resourceKey({ type: "cluster", name: authorityName(server) }),
    ),
    origins: [...origins, ...credentials.map(({ secret }) => clusterKeyOf(secret))],
    slots: credentials.map(slotFor),
  };
}

/** With no routes, a site's names still get its own 404, and not a wider site's answer. */
export function renderOwnHost({ hostname, parent }: Site, isRouted: boolean): Fragment {
  const unrouted = isRouted ? new Uint8Array() : encodeHost({ name: hostname, domains: [hostname] });
  return { ...bare(unrouted), origins: [parent] };
}

function ownHostsOf(site: Site, hosts: readonly RenderedHost[]): Fragment[] {
  const isRouted = hosts.some(({ host }) => host.hostname === site.hostname);
  return [...hosts, renderOwnHost(site, isRouted)];
}

/** An HTTPS site's hosts once more, for the clients that get its port's default certificate. */
export const renderFallbackSection = (site: Site, hosts: readonly RenderedHost[]): Section => ({
  table: sniChainName(site.port, ANY_HOST),
  served: true,
  ...join(ownHostsOf(site, hosts)),
});

/** `carvedOut` lists the names within the site's wildcard that other HTTPS sites own. */
export function renderSection(
  site: Site,
  hosts: readonly RenderedHost[],
  carvedOut: readonly Pick<Site, "hostname" | "served">[],
): Section {
  const { hostname, secure, served } = site;
  const fragments = ownHostsOf(site, hosts);
  const carvedNames = (served: boolean) =>
    carvedOut.flatMap((one) => (one.served === served ? one.hostname : []));
  const moved = carvedNames(true);
  if (moved.length > 0) fragments.push(bare(encodeHost(movedHost(moved))));
  // One catch-all stands for the names outside the site, or every table would list every other site.
  const foreign = [...carvedNames(false), ...(secure && hostname !== ANY_HOST ? [ANY_HOST] : [])];
  if (foreign.length > 0) fragments.push(bare(encodeHost(misdirectedHost(foreign))));
  return { table: chainName(site), served, ...join(fragments) };
}

/** Gives undefined for a table that no chain would use. */
export function renderRouteTable(sections: Group<Section>): RenderedResource | undefined {
  if (!sections.some(({ served }) => served)) return undefined;
  const [{ table: name }] = sections;
  const head = encode(MESSAGE_OF.routes, { name, ignore_port_in_host_matching: true });
  return { type: "routes", name, ...join([bare(head), ...sections]) };
}
