import type { Timeline } from "@chancery/store";
import type { ChangeList, Latency, ListQuery, ParamsOf, QueryOf } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import type { Hub } from "../hub/hub.ts";
import { changeOf, changeStateOf } from "../views/changes.ts";
import { latencyOf } from "../views/latency.ts";
import { objectNamed } from "../views/names.ts";
import { allows, mapPage, pageOf, search } from "./lists.ts";

function listOf(hub: Hub, timelines: readonly Timeline[], query: ListQuery): ChangeList {
  const found = search(timelines, query.q, ({ object, fleet, traceId, revision }) => [
    object,
    fleet,
    traceId,
    revision,
  ]);
  return mapPage(pageOf(found, query), (timeline) => changeOf(timeline, hub.traceUrl));
}

export async function changes(hub: Hub, query: QueryOf<"changes">): Promise<ChangeList> {
  const wanted = (await hub.timelines(query.feed)).filter((timeline) => {
    const { cluster, kind } = objectNamed(timeline.object);
    return (
      allows(query.fleet, timeline.fleet) &&
      allows(query.cluster, cluster) &&
      allows(query.kind?.toLowerCase(), kind.toLowerCase()) &&
      allows(query.state, changeStateOf(timeline))
    );
  });
  return listOf(hub, wanted, query);
}

export async function trace(hub: Hub, query: ParamsOf<"trace"> & ListQuery): Promise<ChangeList> {
  const id = query.traceId.toLowerCase();
  const among = (timelines: readonly Timeline[]) => [
    ...timelines.filter(({ traceId }) => traceId === id),
    ...timelines.filter(({ traceId, linkedTraceId }) => traceId !== id && linkedTraceId === id),
  ];
  const recent = among(await hub.timelines());
  const found = recent.length > 0 ? recent : among(await hub.freshTimelines());
  if (found.length > 0) return listOf(hub, found, query);
  throw new HttpError(
    404,
    `No recent change has the trace id ${id}; ask by object, or in the tracing back end.`,
  );
}

export async function latency(
  hub: Hub,
  { feed, fleet, window, buckets }: QueryOf<"latency">,
): Promise<Latency> {
  const [timelines, now] = await Promise.all([hub.timelines(feed), hub.store.reports.time()]);
  const wanted = timelines.filter((timeline) => allows(fleet, timeline.fleet));
  return latencyOf(wanted, now, window * 1_000, buckets);
}
