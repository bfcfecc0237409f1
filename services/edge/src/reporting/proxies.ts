import type { FleetReport, Nack, ProxyRow } from "@chancery/store";
import { now } from "@chancery/telemetry";
import { formatVersion, proxyId, type ResourceType, resourceKey } from "@chancery/xds";
import type { Feed } from "../feed.ts";
import type { Member } from "../fleet.ts";
import { scrub } from "../scrub.ts";

const MAX_NACKS = { inReport: 100, inRow: 3 };
/** Envoy asks for listeners only once its clusters are warm. One that never does has static listeners. */
const LISTENERS_EXPECTED_FOR_MS = 30_000;

/** The streams that share a node id and a connection: one with ADS, and one per subscription without. */
export interface ConnectedProxy {
  readonly streams: readonly [Member, ...Member[]];
  readonly accepted: number;
  readonly answered: number;
  /** Only of content that is still current. */
  readonly refused: readonly Pick<Nack, "resource" | "hash" | "message">[];
}

export function proxiesAmong(
  members: Iterable<Member>,
  feed: Feed,
  snapshot = feed.snapshot,
): ConnectedProxy[] {
  const grouped = new Map<string, [Member, ...Member[]]>();
  for (const member of members) {
    const key = `${member.peer} ${member.node}`;
    if (!grouped.get(key)?.push(member)) grouped.set(key, [member]);
  }
  const { servedRevision } = feed;
  return Array.from(grouped.values(), (streams) => {
    let [accepted, answered] = isStarting(streams) ? [0, 0] : [servedRevision, snapshot.revision];
    for (const { session } of streams) {
      accepted = Math.min(accepted, session.acceptedRevision);
      answered = Math.min(answered, session.answeredRevision);
    }
    const refused = streams
      .filter(({ session }) => session.rejections.length > 0)
      .flatMap(({ session }) => [...session.rejections, ...session.stranded])
      .filter(
        ({ resource: { type, name, version } }) =>
          snapshot.live(type).get(name)?.version.hash === version.hash,
      )
      .map(({ resource, message }) => ({
        resource: resourceKey(resource),
        hash: resource.version.hash,
        message,
      }));
    return { streams, accepted, answered, refused };
  });
}

function isStarting(streams: ConnectedProxy["streams"]): boolean {
  if (now() - streams[0].openedAt > LISTENERS_EXPECTED_FOR_MS) return false;
  const asksFor = (type: ResourceType) => streams.some(({ session }) => session.asksFor(type));
  return asksFor("cluster") && !asksFor("listener");
}

/** Counts proxies by how far they are, and by what they refused. What the edge cannot unseal, none of them has. */
export function tally(
  proxies: readonly ConnectedProxy[],
  unopened: Iterable<string>,
): Pick<FleetReport, "progress" | "nacks" | "nacksOmitted"> {
  const progress = new Map<string, FleetReport["progress"][number]>();
  const nacks = new Map<string, Nack>();
  for (const resource of proxies.length > 0 ? unopened : []) {
    const message =
      "an edge cannot unseal its key; give that edge the seal.key that belongs to the watcher's seal.pub";
    nacks.set(resource, { resource, hash: "", message, proxies: proxies.length, node: "" });
  }
  for (const { streams, accepted, answered, refused } of proxies) {
    const step = `${accepted} ${answered}`;
    progress.set(step, { accepted, answered, proxies: (progress.get(step)?.proxies ?? 0) + 1 });
    for (const one of refused) {
      const counted = nacks.get(one.resource) ?? { ...one, node: streams[0].node, proxies: 0 };
      nacks.set(one.resource, { ...counted, proxies: counted.proxies + 1 });
    }
  }
  return {
    progress: [...progress.values()],
    nacks: [...nacks.values()]
      .slice(0, MAX_NACKS.inReport)
      .map((nack) => ({ ...nack, message: scrub(nack.message) })),
    nacksOmitted: nacks.size > MAX_NACKS.inReport,
  };
}

export function rowOf(
  { streams, accepted, answered, refused }: ConnectedProxy,
  toHub: (time: number) => number,
): ProxyRow {
  const [{ node, peer, variant, openedAt, caller }] = streams;
  const versions = streams.flatMap(({ session }) => [...session.versions]);
  return {
    node,
    peer,
    connectedAt: toHub(openedAt),
    certificate:
      caller.role === "proxy"
        ? {
            proxy: proxyId(caller),
            cluster: caller.cluster,
            serial: caller.serial,
            notAfter: caller.notAfter,
          }
        : undefined,
    protocol: variant,
    streams: streams.length,
    held: streams.some(({ session }) => session.isHeld),
    accepted,
    answered,
    versions: Object.fromEntries(
      versions.flatMap(([type, version]) => (version ? [[type, formatVersion(version)]] : [])),
    ),
    nacks: refused
      .slice(0, MAX_NACKS.inRow)
      .map((one) => ({ ...one, message: scrub(one.message), node, proxies: 1 })),
  };
}
