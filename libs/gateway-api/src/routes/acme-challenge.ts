// Whoever can answer a name's challenge can get its certificate, so a namespace may answer only for names that it
// could serve anyway.
import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf, type NamespaceScope } from "@chancery/model";
import { coveringNames } from "../hostnames.ts";
import { listenerIdentity, type Parent } from "../listeners/parents.ts";
import { speaksHttp } from "../listeners/protocols.ts";
import { type Sites, siteHeldBy } from "../listeners/sites.ts";
import { admitsNamespace } from "../namespaces.ts";
import type { ClusterRecord, Records } from "../records.ts";
import type { PlacedRouting } from "./route.ts";

export interface Candidate {
  readonly parent: ClusterObjectRef;
  readonly fleet: string;
  readonly name: string;
  readonly identity: string;
  readonly port: number;
  readonly allowedNamespaces: NamespaceScope;
}

interface ChallengeSources {
  readonly records: Records;
  readonly sites: Sites;
  readonly listenersByHostname: Collection<readonly Candidate[]>;
}

/** Ahead of any route, even one for the very same path. */
const OLDEST = 0;

export const listenerByHostname = ({ ref, fleet, listeners }: Parent): Filing<Candidate>[] =>
  listeners.filter(speaksHttp).flatMap((listener) => {
    const { name, port, claimed, allowedNamespaces } = listener;
    const candidate = {
      parent: ref,
      fleet,
      name,
      identity: listenerIdentity(ref, listener),
      port,
      allowedNamespaces,
    };
    return claimed.map((hostname): Filing<Candidate> => [`${ref.cluster}/${hostname}`, candidate]);
  });

/** Puts an HTTP-01 answer on each plain listener that owns its name. */
export function placeChallenge(
  { ref, object }: ClusterRecord,
  { records, sites, listenersByHostname }: ChallengeSources,
): PlacedRouting | undefined {
  if (object?.kind !== "AcmeChallenge") return undefined;
  const { hostname, token, keyAuthorization } = object.spec;
  const owners = coveringNames(hostname)
    .flatMap((name) => listenersByHostname.get(`${ref.cluster}/${name}`) ?? [])
    .flatMap((listener) => {
      const site = siteHeldBy(listener.identity, { ...listener, hostname }, sites);
      return site ? { ...listener, site } : [];
    });

  // A shared port 80 often takes no routes but its own redirect, so the name's HTTPS listener counts too.
  const entitling = owners.filter(
    ({ parent, allowedNamespaces, site }) =>
      parent.namespace === ref.namespace ||
      (!site.secure && admitsNamespace(parent, allowedNamespaces, ref.namespace, records)),
  );
  const answering = owners.filter(
    (listener) =>
      listener.site.served &&
      !listener.site.secure &&
      entitling.some((one) => one === listener || (one.site.secure && one.fleet === listener.fleet)),
  );

  const path = { type: "Exact", value: `/.well-known/acme-challenge/${token}` } as const;
  const rule = {
    matches: [{ path, method: undefined, headers: [], queryParams: [] }],
    action: { answer: keyAuthorization },
    choices: [],
  };
  return {
    routing: {
      origin: clusterKeyOf(ref),
      cluster: ref.cluster,
      seniority: { created: OLDEST, name: `${ref.namespace}/${ref.name}` },
      rules: [rule],
    },
    attachments: answering.map(({ parent, fleet, name, identity, port }) => ({
      parent,
      fleet,
      listeners: [{ name, identity, port, hostnames: [hostname], written: [hostname], isClosed: false }],
    })),
  };
}
