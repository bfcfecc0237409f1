// What the policies of a Gateway, a ListenerSet and a listener come to, for each listener.
import type { Collection, Filing } from "@chancery/incremental";
import { clusterKeyOf, type Feature } from "@chancery/model";
import { type Backend, backendKey } from "../backends/backend.ts";
import type { Claim } from "../listeners/conflicts.ts";
import type { Listener } from "../listeners/listener.ts";
import { listenerKey, type Parent } from "../listeners/parents.ts";
import { type Protocol, portKey, speaksHttp } from "../listeners/protocols.ts";
import type { Site } from "../listeners/sites.ts";
import type { BackendUse } from "../routes/virtual-hosts.ts";
import { withAddressesKept } from "./client-address.ts";
import { type Settings, type Standing, settingsIn, standingUnder } from "./precedence.ts";
import { CONNECTION_FEATURES, type FeatureOf, PORT_FEATURES, ROUTE_FEATURES } from "./scopes.ts";
import { type Layer, type Layers, targetKey } from "./targets.ts";

export type ConnectionSettings = Settings<FeatureOf<"port" | "connection">>;

export interface ConnectionPolicy {
  readonly settings: ConnectionSettings;
  /** The keys of the policies that they come from. */
  readonly origins: readonly string[];
}

/** Files each listener's layers, widest first, under its `listenerKey`. A Gateway's reach its ListenerSets. */
export function layersByListener({ ref, gateway, listeners }: Parent, layers: Layers): Filing<Layer>[] {
  const parent = clusterKeyOf(ref);
  return listeners.flatMap(({ name }) =>
    [...new Set([gateway, parent]), targetKey(parent, name)].flatMap((key): Filing<Layer>[] => {
      const layer = layers.get(key);
      return layer ? [[listenerKey(ref, name), layer]] : [];
    }),
  );
}

/** What a listener hands down to its routes. */
export function inheritanceOf(layers: readonly Layer[]): Standing | undefined {
  const standing = standingUnder(layers, ROUTE_FEATURES);
  return standing.rulings.length + standing.closedBy.length > 0 ? standing : undefined;
}

/** What a listener asks of its connections. It is its routes that a faulty policy closes, so nothing is drained. */
export function wishesOf(layers: readonly Layer[]): Standing | undefined {
  const { rulings } = standingUnder(withAddressesKept(layers), CONNECTION_FEATURES);
  return rulings.length > 0 ? { rulings, closedBy: [] } : undefined;
}

/** A port follows its oldest listener, so that a newcomer cannot change it under those that were there. */
export const portWishesOf = ({ parent, name }: Claim, wishes: Collection<Standing>): Standing | undefined =>
  wishes.get(listenerKey(parent, name));

const OF_HANDSHAKES: readonly Feature[] = ["defaultCertificate", "tlsVersions"];
const PLAIN_HTTP_FEATURES = CONNECTION_FEATURES.filter((feature) => !OF_HANDSHAKES.includes(feature));

/** The features that a listener has in common with the others on its port. Plain HTTP has one chain for all. */
export const sharedOnPort = ({ protocol }: { readonly protocol: Protocol | undefined }) =>
  protocol === "HTTP" ? PLAIN_HTTP_FEATURES : PORT_FEATURES;

/** The features that act on a listener's own chain. A default certificate makes another. */
export function ofOwnChain({ protocol, endsTls }: Listener): Feature[] {
  if (protocol === "HTTP" || protocol === "UDP") return [];
  const taken: Feature[] = ["clientIdleTimeout", "accessLogs"];
  if (endsTls) taken.push("tlsVersions");
  if (protocol === "HTTPS") taken.push("trustedProxies", "headersWithUnderscores", "requestId", "tracing");
  return taken;
}

function connectionPolicyFrom(rulings: Standing["rulings"]): ConnectionPolicy | undefined {
  const settings = settingsIn({ rulings, closedBy: [] }, CONNECTION_FEATURES);
  return settings && { settings, origins: [...new Set(rulings.map(({ origin }) => origin))] };
}

export const portPolicyOf = ({ rulings }: Standing): ConnectionPolicy | undefined =>
  connectionPolicyFrom(rulings.filter(({ feature }) => PORT_FEATURES.some((one) => one === feature)));

interface Wishes {
  /** By `listenerKey`. */
  readonly listenerWishes: Collection<Standing>;
  /** By `portKey`. */
  readonly portWishes: Collection<Standing>;
}

export function sitePolicyOf(
  site: Site,
  { listenerWishes, portWishes }: Wishes,
): ConnectionPolicy | undefined {
  const own = listenerWishes.get(targetKey(site.parent, site.listenerName));
  return policyOnPort(site, portWishes.get(portKey(site.fleet, site)), own);
}

/** That of a listener with no policy of its own, in the Gateway of the port's oldest listener. */
export function sharedChainPolicyOf(
  oldest: Claim,
  portWishes: Standing | undefined,
  { parents, layers }: { readonly parents: Collection<Parent>; readonly layers: Layers },
): ConnectionPolicy | undefined {
  const parent = parents.get(clusterKeyOf(oldest.parent));
  const layer = parent && layers.get(parent.gateway);
  return policyOnPort(oldest, portWishes, layer && wishesOf([layer]));
}

function policyOnPort(
  listener: Pick<Claim, "protocol">,
  ports: Standing | undefined,
  own: Standing | undefined,
) {
  const shared = new Set<string>(sharedOnPort(listener));
  return connectionPolicyFrom([
    ...(ports?.rulings ?? []).filter(({ feature }) => shared.has(feature)),
    ...(own?.rulings ?? []).filter(({ feature }) => !shared.has(feature)),
  ]);
}

/** The collectors that a site's logs and spans go to. A stream has no spans, and a datagram no log. */
export function collectorsOf(site: Site, { accessLogs = [], tracing }: ConnectionSettings = {}): Backend[] {
  if (!site.served || site.protocol === "UDP") return [];
  const senders = tracing && speaksHttp(site) ? [...accessLogs, tracing] : accessLogs;
  return senders.flatMap(({ otlp }) => otlp?.backend ?? []);
}

export const collectorsByFleet = (site: Site, policy: ConnectionPolicy | undefined): Filing<BackendUse>[] =>
  collectorsOf(site, policy?.settings).map((backend) => [
    `${site.fleet}/${backendKey(backend)}`,
    { fleet: site.fleet, backend },
  ]);
