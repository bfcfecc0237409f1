import type { ClusterReport, Posted } from "@chancery/store";
import type { Cluster } from "../api/index.ts";
import { isSilent, type Survey } from "../hub/survey.ts";
import { alphabetically } from "./names.ts";
import { roughly } from "./words.ts";

const WATCHER_SILENCE_LIMIT_MS = 10_000;
const SOURCE_SILENCE_LIMIT_MS = 60_000;

export const watcherFault = ({ watcherSilence = 0 }: Pick<Cluster, "watcherSilence">): string | undefined =>
  watcherSilence > WATCHER_SILENCE_LIMIT_MS
    ? `its watcher has been silent for ${roughly(watcherSilence)}`
    : undefined;

export const sourceFault = ({ sourceSilence = 0 }: Pick<Cluster, "sourceSilence">): string | undefined =>
  sourceSilence > SOURCE_SILENCE_LIMIT_MS
    ? `its watcher has not heard from its source for ${roughly(sourceSilence)}`
    : undefined;

export const operatorFault = ({ operator }: Cluster): string | undefined =>
  operator === "lost" ? "its operator is gone, so its objects' statuses are not updated" : undefined;

/** Every builder reads every cluster, so the best word on one is from the builder that heard from it last. */
export function clustersOf({ builders, fleets }: Pick<Survey, "builders" | "fleets">): Cluster[] {
  const reports = builders
    .flatMap(({ notice, ageMs }) => notice.clusters.map((cluster) => ({ notice: cluster, ageMs })))
    .sort(
      (a, b) =>
        Number(isSilent(a)) - Number(isSilent(b)) ||
        Number(b.notice.complete) - Number(a.notice.complete) ||
        a.notice.watcherSilence - b.notice.watcherSilence,
    );
  const names = new Set([
    ...reports.map(({ notice }) => notice.name),
    ...fleets.flatMap(({ head }) => Object.keys(head?.positions ?? {})),
  ]);
  return [...names].sort(alphabetically).map((name) => {
    const own = reports.filter(({ notice }) => notice.name === name);
    const [best] = own;
    return best ? { ...reported(best), operator: operatorOf(own) } : unreported(name);
  });
}

/** One builder that sees the operator is enough, and one that started after it died has never seen it. */
const operatorOf = (reports: readonly Posted<ClusterReport>[]): Cluster["operator"] =>
  (["connected", "lost", "none"] as const).find((state) =>
    reports.some((report) => !isSilent(report) && report.notice.operator === state),
  );

function reported(report: Posted<ClusterReport>): Cluster {
  const {
    name,
    complete,
    objects,
    watcherSilence,
    sourceSilence,
    watchDelay,
    backlog,
    clock,
    unreadableFiles,
  } = report.notice;
  const staleBecause = isSilent(report)
    ? `no builder has reported it for ${roughly(report.ageMs)}`
    : (watcherFault(report.notice) ?? sourceFault(report.notice));
  return {
    name,
    reported: true,
    complete,
    stale: staleBecause !== undefined,
    staleBecause,
    objects,
    watcherSilence,
    sourceSilence,
    watchDelay: watchDelay || undefined,
    backlog,
    clock,
    unreadableFiles: [...unreadableFiles],
  };
}

const unreported = (name: string): Cluster => ({
  name,
  reported: false,
  complete: false,
  stale: true,
  staleBecause: "no builder reports it",
  objects: 0,
  backlog: 0,
  unreadableFiles: [],
});
