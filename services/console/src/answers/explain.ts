import { explainRequest, type Journey, type Request } from "@chancery/envoy";
import { isPatchKey } from "@chancery/model";
import type { Entry } from "@chancery/store";
import { parseResourceKey, type ResourceRef, resourceKey } from "@chancery/xds";
import type { Certificate, Explained, ExplainedBackend, Explanation, Nack, QueryOf } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";
import { keyOfObject, objectNamed } from "../views/names.ts";

const MAX_LISTED = 20;
const IN_DOUBT = "Proxies refused part of this path, and may answer otherwise. As configured:";

interface Followed {
  readonly fleet: string;
  readonly revision: number;
  readonly journey: Journey;
  readonly nacks: Nack[];
}

function requestOf({ url, method, header = [] }: QueryOf<"explain">): Request {
  const headers = [header].flat().map((line) => {
    const colon = line.indexOf(":");
    return [line.slice(0, colon), line.slice(colon + 1).trim()] as const;
  });
  return { url: new URL(url), method: method.toUpperCase(), headers };
}

/** Highest for a fleet that serves the name. A listener for any name does not, unless a rule takes the request. */
function reachOf({ outcome, listener, chain, virtualHost, rule }: Journey): number {
  const servesName = rule || (virtualHost && virtualHost.domain !== "*");
  return [listener, listener && outcome !== "wrong-protocol", chain, servesName].filter(Boolean).length;
}

const serves = ({ journey: { outcome }, nacks }: Followed): boolean =>
  ["forwarded", "redirected", "answered"].includes(outcome) && nacks.length === 0;

const covers = (name: string, host: string): boolean =>
  [host, host.replace(/^[^.]+/, "*")].includes(name.toLowerCase());

function certificatesOf(
  { chain }: Journey,
  all: readonly Certificate[],
  host: string,
): Explanation["certificates"] {
  return all
    .filter(({ object }) => chain?.secrets.includes(keyOfObject(object)))
    .map((one) => ({ ...one, coversHost: one.served?.names.some((name) => covers(name, host)) ?? false }))
    .sort((a, b) => Number(b.coversHost) - Number(a.coversHost));
}

function backendsOf({ destinations = [] }: Journey): ExplainedBackend[] {
  const total = destinations.reduce((sum, { weight }) => sum + weight, 0);
  return destinations.map(({ cluster, services, weight, status, endpoints, receives }) => ({
    cluster,
    services: services.map(objectNamed),
    weight,
    share: weight / total,
    status,
    endpoints: endpoints.slice(0, MAX_LISTED),
    endpointCount: endpoints.length,
    receives,
  }));
}

function explanationOf(followed: Followed, certificates: readonly Certificate[], url: URL): Explanation {
  const { fleet, revision, journey, nacks } = followed;
  const { chain, rule, policies, patches, destinations: _, ...steps } = journey;
  return {
    fleet,
    revision,
    ...steps,
    served: serves(followed),
    summary: nacks.length > 0 ? `${IN_DOUBT} ${steps.summary}` : steps.summary,
    nacks,
    chain: chain && {
      name: chain.name,
      serverNames: [...chain.serverNames],
      origins: chain.parents.slice(0, MAX_LISTED).map(objectNamed),
    },
    certificates: certificatesOf(journey, certificates, url.hostname.replace(/\.$/, "")),
    rule: rule && { route: objectNamed(rule.origin), index: rule.index, match: rule.match },
    policies: policies?.map(({ origin, effects }) => ({
      policy: objectNamed(origin),
      effects: [...effects],
    })),
    patches: patches?.map(objectNamed),
    backends: backendsOf(journey),
  };
}

const patchedListenersIn = (entries: ReadonlyMap<string, Entry>) =>
  [...entries].flatMap(([key, { resource }]) => {
    const ref = parseResourceKey(key);
    return ref?.type === "listener" && resource.origins.some(isPatchKey)
      ? { ...ref, body: resource.body }
      : [];
  });

export async function explain(hub: Hub, query: QueryOf<"explain">): Promise<Explained> {
  const request = requestOf(query);
  const { fleets, certificates } = await hub.overview();
  const names = query.fleet
    ? [query.fleet]
    : fleets.filter(({ revision }) => revision > 0).map(({ name }) => name);

  const followed: Followed[] = [];
  // One at a time, so that memory holds no more fleets than the cache allows.
  for (const fleet of names) {
    const { head, entries } = await hub.configuration(fleet);
    const onPath = new Set<string>();
    const read = (ref: ResourceRef) => {
      onPath.add(resourceKey(ref));
      return entries.get(resourceKey(ref))?.resource;
    };
    const journey = explainRequest(request, read, patchedListenersIn(entries));
    const { nacks = [] } = fleets.find(({ name }) => name === fleet) ?? {};
    followed.push({
      fleet,
      revision: head.revision,
      journey,
      nacks: nacks.filter(({ resource }) => onPath.has(resource)),
    });
  }
  const reach = Math.max(...followed.map(({ journey }) => reachOf(journey)));
  const furthest = followed.filter(({ journey }) => reachOf(journey) === reach);
  return {
    url: request.url.href,
    method: request.method,
    served: furthest.some(serves),
    fleets: furthest.map((one) => explanationOf(one, certificates, request.url)),
  };
}
