// What the proxies should serve, from the same steps as a watcher's and a builder's.
import type { X509Certificate } from "node:crypto";
import { BuildGraph } from "@chancery/builder";
import { succeed } from "@chancery/certs";
import type { ObjectStatus, Site } from "@chancery/gateway-api";
import { clusterKeyOf, type GlobalFleet, keyOf } from "@chancery/model";
import type { SourcedRecord } from "@chancery/source";
import { publishOffline } from "@chancery/watcher";
import { certificateOf, type ExpectedCertificate } from "./expected-certificate.ts";

/** Stands for the cluster of a source whose name was not given. No real one has a capital letter. */
export const UNNAMED = "Unnamed";

export interface Listing {
  /** Each source's objects, by its cluster. */
  readonly records: ReadonlyMap<string, readonly SourcedRecord[]>;
  /** Undefined with no hub file. */
  readonly globalFleets: readonly GlobalFleet[] | undefined;
}

export interface ExpectedSite extends Pick<Site, "port" | "hostname"> {
  readonly certificates: readonly ExpectedCertificate[];
  /** /certs does not list such a site's certificate. */
  readonly isOnDemand?: boolean;
  /** Why some or all of its Secrets cannot be served. */
  readonly fault: string | undefined;
}

export interface ExpectedFleet {
  /** Those that end TLS. */
  readonly sites: readonly ExpectedSite[];
  /** The members whose sources are not read. Each may give the certificate of any name that it is allowed. */
  readonly unread: GlobalFleet["members"];
  /** Its Fleet says that the operator does not run its proxies. */
  readonly isExternal?: boolean;
}

export interface Expected {
  readonly listing: Listing;
  readonly fleets: ReadonlyMap<string, ExpectedFleet>;
  /** When a certificate's dates next change the answer. */
  readonly until: number;
}

const SECRET_FAULTS = ["InvalidCertificateRef", "RefNotPermitted"];

function faultOf({ served, listenerName }: Site, parent: ObjectStatus | undefined): string | undefined {
  const { conditions = [] } = parent?.status.listeners?.find(({ name }) => name === listenerName) ?? {};
  const failing = conditions.filter(({ status }) => status === "False");
  if (served)
    return failing.find(({ type, reason }) => type === "ResolvedRefs" && SECRET_FAULTS.includes(reason))
      ?.message;
  return failing.find(({ type }) => type === "Programmed")?.message || "its listener is not accepted";
}

function externalFleetsOf(graph: BuildGraph): string[] {
  return [...graph.statuses()].flatMap(({ ref: { cluster }, needs, fleets }) => {
    if (!needs?.settings) return [];
    const settings = graph.record(
      clusterKeyOf({ cluster, kind: "Fleet", namespace: "", name: needs.settings }),
    );
    return settings?.object?.kind === "Fleet" && settings.object.spec.proxies === "External" ? fleets : [];
  });
}

export async function expectedOf(
  listing: Listing,
  roots: readonly X509Certificate[],
  now: number,
): Promise<Expected> {
  const { records, globalFleets = [] } = listing;
  const certificates = new Map<string, ExpectedCertificate>();
  const writes = [];
  let until = Number.POSITIVE_INFINITY;
  for (const [cluster, sourced] of records) {
    const written = new Map(sourced.map(({ ref, object }) => [keyOf(ref), object]));
    for (const record of await publishOffline(cluster, sourced)) {
      const { ref, object } = record;
      // The dates decide which of a listener's certificates is served.
      const dated = object?.kind === "Secret" ? succeed(object, object, now) : undefined;
      writes.push({ cluster, ref, record: dated ? { ...record, object: dated.served } : record });
      if (!dated) continue;
      const name = `${records.size > 1 ? `${cluster}/` : ""}${ref.namespace}/${ref.name}`;
      const certificate = certificateOf(name, dated.served, written.get(keyOf(ref)), roots);
      certificates.set(clusterKeyOf({ ...ref, cluster }), certificate);
      until = Math.min(until, dated.deadline ?? until);
    }
  }

  const graph = new BuildGraph();
  graph.setGlobalFleets(globalFleets);
  const built = graph.apply(writes);
  const external = externalFleetsOf(graph);
  const fleets = new Map(
    built.fleets.map(({ name }) => {
      const { members = [] } = globalFleets.find((fleet) => fleet.name === name) ?? {};
      const unread = members.filter(({ cluster }) => !records.has(cluster));
      return [name, { sites: [] as ExpectedSite[], unread, isExternal: external.includes(name) }];
    }),
  );
  const statuses = new Map([...graph.statuses()].map((status) => [clusterKeyOf(status.ref), status]));
  const sites = [...graph.sites()].filter(({ secure }) => secure);
  for (const site of sites.sort((a, b) => a.port - b.port || (a.hostname < b.hostname ? -1 : 1))) {
    fleets.get(site.fleet)?.sites.push({
      port: site.port,
      hostname: site.hostname,
      certificates: site.secrets.flatMap((secret) => certificates.get(clusterKeyOf(secret)) ?? []),
      isOnDemand: graph.isOnDemand(site),
      fault: faultOf(site, statuses.get(site.parent)),
    });
  }
  return { listing, fleets, until };
}
