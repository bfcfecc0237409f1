import type { ObjectState, Push, Reach, Store, Timeline } from "@chancery/store";
import {
  chance,
  EDGES,
  FLEETS,
  type HostPlan,
  type HubSize,
  hexOf,
  keyOf,
  proxiesOnEdge,
} from "./hub-plan.ts";

const DAY_MS = 86_400_000;

export const objectState = (fields: Partial<ObjectState>): ObjectState => ({
  hash: "hash",
  generation: 1,
  refusal: "",
  heldBack: false,
  problems: [],
  advice: [],
  fleets: [],
  ...fields,
});

/** A change that every proxy accepted. */
export function timelineOf(kind: string, host: HostPlan, observedAt: number, size: HubSize): Timeline {
  const object = keyOf(kind, host);
  const about = (usual: number, hop: string) =>
    usual * (0.6 + 0.8 * chance(hop + observedAt) + 3 * chance(observedAt + hop) ** 30);
  const publishedAt = observedAt + about(kind === "Secret" ? 3 : 0.7, "watcher");
  const receivedAt = publishedAt + about(2.2, "nats");
  const builtAt = receivedAt + about(1.8, "builder");
  const committedAt = builtAt + about(0.9, "redis");
  const revision = Math.floor(observedAt);
  const pushes = EDGES.map((edge, at): Push => {
    const streams = proxiesOnEdge(FLEETS.find(({ name }) => name === host.fleet) ?? FLEETS[0], size, at);
    const pushedAt = committedAt + about(2.5, edge);
    const firstAckAt = pushedAt + about(2, `first ${edge}`);
    const medianAckAt = firstAckAt + about(6, `median ${edge}`);
    const lastAckAt = medianAckAt + about(11, `last ${edge}`);
    const times = { loadedAt: committedAt + 0.3, pushedAt, firstAckAt, medianAckAt, lastAckAt };
    return { revision, edge, clockUncertainty: 0.2, ...times, streams, accepted: streams, refused: 0 };
  });
  return {
    object,
    fleet: host.fleet,
    deleted: false,
    traceId: hexOf(object + observedAt, 32),
    linkedTraceId: "",
    watchDelay: about(5, "source"),
    ...{ observedAt, publishedAt, receivedAt, builtAt, committedAt, revision, pushes },
    watcherClockUncertainty: 0.6,
    builderClockUncertainty: 0.1,
  };
}

/** The second to sixth host of the first fleet each have a fault. */
function secretOf(host: HostPlan, at: number, now: number): ObjectState {
  const fault = host.fleet === FLEETS[0].name ? at : 0;
  const days =
    [undefined, -1.5, 3.5, 11.5][fault] ?? 28 + 61 * chance(host.hostname) + (at % 40 === 39 ? 200 : 0);
  const notAfter = now + days * DAY_MS;
  const certificate = {
    serial: hexOf(host.hostname, 32).toUpperCase(),
    names: [host.hostname],
    keyType: at % 5 === 4 ? "RSA 2048" : "ECDSA P-256",
    notBefore: notAfter - (days > 90 ? 365 : 90) * DAY_MS,
    notAfter,
  };
  const sound = objectState({
    hash: hexOf(keyOf("Secret", host), 16),
    generation: 0,
    fleets: [host.fleet],
    certificate,
  });
  if (fault === 4)
    return { ...sound, refusal: "tls.key does not match the certificate in tls.crt", heldBack: true };
  if (fault === 5) return { ...sound, refusal: "tls.crt holds no PEM certificate", certificate: undefined };
  return sound;
}

/** Writes a Secret and an HTTPRoute for each of one fleet's hosts. The first route changed at `head`. */
export async function writeObjects(
  { reports }: Store,
  hosts: readonly HostPlan[],
  { now, first, head, size }: { now: number; first: number; head: number; size: HubSize },
): Promise<void> {
  const [{ cluster, fleet } = { cluster: "", fleet: "" }] = hosts;
  const states: [string, ObjectState][] = [];
  const reach = new Map<string, Reach>();
  for (const [at, host] of hosts.entries()) {
    const { namespace, name } = host;
    const unresolved = `spec.rules[1].backendRefs[0]: there is no Service ${namespace}/${name}-canary; create it`;
    const route = objectState({
      hash: hexOf(keyOf("HTTPRoute", host), 16),
      generation: 1 + (at % 7),
      fleets: [fleet],
      problems: at === 6 && fleet === FLEETS[0].name ? [unresolved] : [],
    });
    const secret = secretOf(host, at, now);
    states.push([`HTTPRoute/${namespace}/${name}`, route], [`Secret/${namespace}/${name}`, secret]);
    reach.set(keyOf("Secret", host), {
      hash: secret.hash,
      revision: first,
      resources: [`secret/${cluster}/${namespace}/${name}`],
    });
    reach.set(keyOf("HTTPRoute", host), {
      hash: route.hash,
      revision: at === 0 ? head : first,
      resources: [`routes/port-443/${host.hostname}`],
      timeline: at === 0 ? timelineOf("HTTPRoute", host, head, size) : undefined,
    });
  }
  const troubled = states.filter(([, { refusal, problems }]) => refusal || problems.length > 0);
  await reports.objects(cluster, "all").write(new Map(states), "merge");
  await reports.objects(cluster, "problems").write(new Map(troubled), "merge");
  await reports
    .objects(cluster, "certificates")
    .write(new Map(states.filter(([key]) => key.startsWith("Secret/"))), "merge");
  await reports.reach(fleet).write(reach, "merge");
}
