// A deploy pipeline acts on this answer, so nothing that it says of the object comes from a cache.
import { describeRef, KINDS, keyOf, type ObjectRef } from "@chancery/model";
import type { Timeline } from "@chancery/store";
import type { Cluster, ObjectReport, QueryOf } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import type { Hub } from "../hub/hub.ts";
import { certificateOf } from "../views/certificates.ts";
import { clustersOf } from "../views/clusters.ts";
import type { NamedState } from "../views/facts.ts";
import { keyOfObject } from "../views/names.ts";
import { holdOn } from "./history.ts";
import { objectInFleet } from "./object-in-fleet.ts";

type Findings = Omit<ObjectReport, "now" | "staleBecause">;

function refOf({ kind: given, namespace, name }: QueryOf<"object">): ObjectRef {
  const kind = KINDS.find((known) => known.toLowerCase() === given.toLowerCase());
  if (kind) return { kind, namespace, name };
  throw new HttpError(400, `The kind ${JSON.stringify(given)} is unknown; write one of ${KINDS.join(", ")}.`);
}

function theOnly<Found extends Pick<NamedState, "object">>(
  found: readonly Found[],
  ref: ObjectRef,
): Found | undefined {
  if (found.length <= 1) return found[0];
  const clusters = found.map(({ object }) => object.cluster);
  const sentence = `${describeRef(ref)} is in the clusters ${clusters.join(", ")}; choose one with --cluster.`;
  throw new HttpError(409, sentence, { clusters });
}

async function findLive(
  hub: Hub,
  ref: ObjectRef,
  clusters: readonly string[],
  now: number,
): Promise<Findings | undefined> {
  const { reports } = hub.store;
  const lookups = clusters.map(async (cluster) => {
    const state = await reports.objects(cluster, "all").get(keyOf(ref));
    return state ? { object: { cluster, ...ref }, state } : [];
  });
  const found = theOnly((await Promise.all(lookups)).flat(), ref);
  if (!found) return undefined;

  const { object, state } = found;
  const isCertificate = object.kind === "Secret" && (state.certificate || state.refusal);
  const fleets = state.fleets.map(async (fleet) => {
    const reach = await reports.reach(fleet).get(keyOfObject(object));
    if (reach?.hash === state.hash && reach.revision > 0) return objectInFleet(hub, fleet, reach);
    return {
      ...(await objectInFleet(hub, fleet, undefined)),
      hold: await holdOn(hub.store, fleet, keyOfObject(object)),
    };
  });
  return {
    object,
    deleted: false,
    hash: state.hash,
    generation: state.generation,
    refusal: state.refusal || undefined,
    heldBack: state.heldBack,
    problems: [...state.problems],
    advice: state.advice.map(({ message }) => message),
    certificate: isCertificate ? certificateOf(found, now) : undefined,
    fleets: await Promise.all(fleets),
  };
}

async function findDeleted(
  hub: Hub,
  ref: ObjectRef,
  clusters: readonly string[],
): Promise<Findings | undefined> {
  const timelines = await hub.freshTimelines();
  const deletions = clusters.flatMap((cluster) => {
    const object = { cluster, ...ref };
    const key = keyOfObject(object);
    const own = timelines.filter((timeline) => timeline.object === key);
    const [last] = own;
    return last?.deleted
      ? { object, last: own.filter((one) => one.deleted && one.traceId === last.traceId) }
      : [];
  });
  const found = theOnly(deletions, ref);
  if (!found) return undefined;

  const inFleet = async (timeline: Timeline) => {
    const revision = timeline.revision || (await hub.store.snapshots.head(timeline.fleet))?.revision;
    return objectInFleet(
      hub,
      timeline.fleet,
      revision ? { hash: "", revision, resources: [], timeline } : undefined,
    );
  };
  const fleets = await Promise.all(found.last.map(inFleet));
  return { object: found.object, deleted: true, heldBack: false, problems: [], advice: [], fleets };
}

function notFound(ref: ObjectRef, asked: string | undefined, clusters: readonly Cluster[]): HttpError {
  const names = clusters.map(({ name }) => name);
  const sentence =
    asked && !names.includes(asked)
      ? `The hub knows no cluster ${JSON.stringify(asked)}; it knows ${names.join(", ") || "none"}.`
      : `The hub holds no ${describeRef(ref)}${asked ? ` in ${asked}` : ""}; check its name, and that a Gateway of ours uses it.`;
  return new HttpError(404, sentence);
}

export async function object(hub: Hub, query: QueryOf<"object">): Promise<ObjectReport> {
  const ref = refOf(query);
  const { reports } = hub.store;
  const [now, builders, { survey }] = await Promise.all([
    reports.time(),
    reports.builders.read(),
    hub.overview(),
  ]);
  const clusters = clustersOf({ ...survey, builders });
  const names = query.cluster ? [query.cluster] : clusters.map(({ name }) => name);

  const findings = (await findLive(hub, ref, names, now)) ?? (await findDeleted(hub, ref, names));
  if (!findings) throw notFound(ref, query.cluster, clusters);
  const staleBecause = clusters.find(({ name }) => name === findings.object.cluster)?.staleBecause;
  return { now, ...findings, staleBecause };
}
