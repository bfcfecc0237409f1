import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import { type Change, type Collection, Graph, type Group, type Write } from "@chancery/incremental";
import { clusterKeyOf, type GlobalFleet, type ObjectRef, type PublishedRecord } from "@chancery/model";
import type { RenderedResource, ResourceType } from "@chancery/xds";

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

export interface FleetResource {
  readonly fleet: string;
  readonly resource: RenderedResource;
}

/** The whole translation. Each step is a pure function of one value, and runs again only if what it read changes. */
function declare(graph: Graph, bindAddress: string) {
  const first = <V>(groups: Collection<Group<V>>) => graph.map(groups, ([member]) => member);
  const records = graph.input<api.ClusterRecord>();
  const globalFleets = graph.input<GlobalFleet>();

  // What others refer to. Listeners and routes read no certificate and no endpoint, so neither's churn reaches them.
  const grants = graph.group(records, api.grantByNamespace);
  const secretHealth = graph.map(records, api.secretHealthOf);
  const slices = graph.group(records, api.sliceByService);
  const fqdnSlices = graph.group(records, api.fqdnSliceByService);
  const exports = graph.group(records, api.exportByName);
  const allowances = first(graph.group(globalFleets, api.allowancesOf));

  // Gateways and ListenerSets compete for ports and host names. The listeners that win are sites.
  const gateways = graph.map(records, (record) => api.manageGateway(record, { records, allowances }));
  const fleets = graph.map(
    graph.group(gateways, ({ fleet, ref }) => [[fleet, ref.cluster]]),
    ([cluster], fleet) => globalFleets.get(fleet)?.members.map((member) => member.cluster) ?? [cluster],
  );
  const narrowedParents = graph.map(records, (record) =>
    api.resolveParent(record, { records, gateways, secretHealth, grants }),
  );
  const narrowedNames = graph.group(narrowedParents, api.narrowedNameByWildcard);
  const parents = graph.map(narrowedParents, (parent) => api.claimNarrowedNames(parent, narrowedNames));
  const portWinners = graph.map(graph.group(parents, api.portClaims), api.portWinner);
  const portProtocols = graph.map(portWinners, ({ protocol }) => protocol);
  const hostnameWinners = graph.map(graph.group(parents, api.hostnameClaims), api.hostnameWinner);
  const settledParents = graph.map(parents, (parent) =>
    api.settleConflicts(parent, { portWinners, portProtocols, hostnameWinners }),
  );
  const sites = graph.map(graph.group(settledParents, api.sitesOf), api.leadingCopy);

  // Routes attach to listeners, and are merged by host.
  const attachedRoutes = graph.map(records, (record) => api.attachRoute(record, { records, parents }));
  const routes = graph.map(attachedRoutes, (route) =>
    api.resolveRoute(route, { records, grants, fqdnSlices, exports, allowances }),
  );
  const listenersByHostname = graph.group(parents, api.listenerByHostname);
  const routings = graph.map(records, (record, key) =>
    record.ref.kind === "HTTPRoute"
      ? routes.get(key)
      : api.placeChallenge(record, { records, sites, listenersByHostname }),
  );
  const routesByHost = graph.group(routings, (route) => api.routeByHost(route, sites));
  const virtualHosts = graph.map(routesByHost, ([route]) =>
    api.virtualHostOf(route, routesByHost, allowances),
  );

  // Listeners and route tables are joined from parts that each site and host has encoded.
  const chainsByPort = graph.group(sites, (site) =>
    site.served ? [[`${site.fleet}/${site.port}`, { fleet: site.fleet, ...envoy.renderChain(site) }]] : [],
  );
  const listeners = graph.map(chainsByPort, (chains) =>
    within(chains[0], envoy.renderListener(chains, bindAddress)),
  );
  const hostsBySite = graph.group(virtualHosts, (virtualHost) => [
    [api.siteKeyOf(virtualHost.host), envoy.renderVirtualHost(virtualHost)],
  ]);
  const carvedOut = graph.group(sites, (site) => api.hostnameByWiderSite(site, sites));
  const sectionsByTable = graph.group(sites, (site, key) => {
    const section = envoy.renderSection(site, hostsBySite.get(key) ?? [], carvedOut.get(key) ?? []);
    return [[`${site.fleet}/${section.table}`, { fleet: site.fleet, ...section }]];
  });
  const routeTables = graph.map(sectionsByTable, (sections) =>
    within(sections[0], envoy.renderRouteTable(sections)),
  );

  // A fleet gets the backends and Secrets that it uses, and no others.
  const backends = first(graph.group(virtualHosts, api.backendsByFleet));
  const clusters = graph.map(backends, (use) => within(use, envoy.renderCluster(use.backend)));
  const endpoints = graph.map(backends, (use) =>
    within(use, envoy.renderEndpoints(use.backend, api.endpointsOf(use.backend, slices))),
  );
  const secrets = graph.map(first(graph.group(sites, api.secretsByFleet)), (use) => {
    const secret = api.objectAt(records, { ...use.secret, kind: "Secret" });
    return within(use, secret && envoy.renderSecret(use.secret, secret));
  });

  // Statuses come from the same values as the resources, so the two cannot disagree.
  const reported = {
    records,
    allowances,
    secretHealth,
    settledParents,
    sites,
    routes,
    routings,
    routesByListener: graph.group(routes, api.acceptedRouteByListener),
    listenerSetsByGateway: graph.group(settledParents, api.listenerSetByGateway),
    fleetsBySecret: graph.group(parents, api.fleetBySecret),
    watchedSecrets: graph.group(records, api.watchedSecret),
    certificatesBySecret: graph.group(records, api.certificateBySecret),
    overruledRules: graph.group(virtualHosts, api.overruledByRoute),
  };
  const statuses = graph.map(records, (record, key) => api.statusOf(record, key, reported));

  return {
    records,
    globalFleets,
    fleets,
    sites,
    statuses,
    resources: [secrets, clusters, endpoints, listeners, routeTables],
  };
}

const within = (
  { fleet }: { fleet: string },
  resource: RenderedResource | undefined,
): FleetResource | undefined => resource && { fleet, resource };

/** Turns the objects of all clusters into each fleet's resources and each object's status. Pure and synchronous. */
export class BuildGraph {
  readonly #graph = new Graph();
  readonly #collections: ReturnType<typeof declare>;

  constructor({ bindAddress = "0.0.0.0" }: BuildOptions = {}) {
    this.#collections = declare(this.#graph, bindAddress);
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
