import { type ClusterReport, isSilent, type Posted, STALE_AFTER_MS } from "@chancery/store";
import type { Cluster } from "../api/index.ts";
import type { Survey } from "../hub/survey.ts";
import { alphabetically } from "./names.ts";
import { roughly } from "./words.ts";

const SOURCE_SILENCE_LIMIT_MS = 60_000;

const REFUSALS = {
  unlisted: "the hub file does not list it, so its messages are ignored",
  revoked: "it is revoked, so its messages are ignored",
} as const;

/** A revocation is someone's decision, and no fault. */
export const admissionFaults = ({ refusal, uid, claimants }: Cluster): string[] => [
  ...(refusal === "unlisted" ? [REFUSALS.unlisted] : []),
  ...claimants.map(
    (claimant) => `another cluster (UID ${claimant}) claims its name, which is bound to UID ${uid}`,
  ),
];

/** The silence of one that is refused is the hub's doing. */
export const watcherFault = ({
  watcherSilence = 0,
  refusal,
}: Pick<Cluster, "watcherSilence" | "refusal">): string | undefined =>
  !refusal && watcherSilence > STALE_AFTER_MS
    ? `its watcher has been silent for ${roughly(watcherSilence)}`
    : undefined;

export const sourceFault = ({ sourceSilence = 0 }: Pick<Cluster, "sourceSilence">): string | undefined =>
  sourceSilence > SOURCE_SILENCE_LIMIT_MS
    ? `its watcher has not heard from its source for ${roughly(sourceSilence)}`
    : undefined;

export const operatorFault = ({ operator }: Cluster): string | undefined =>
  operator === "lost" ? "its operator is gone, so its objects' statuses are not updated" : undefined;

/** Every builder reads every cluster, so the best word on one is from the builder that heard from it last. */
export function clustersOf({
  builders,
  fleets,
  rulings,
}: Pick<Survey, "builders" | "fleets" | "rulings">): Cluster[] {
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
  // One that was removed and is refused has come back, and is shown.
  const isGone = (name: string) =>
    rulings.removedAt(name) &&
    !reports.some(
      ({ notice }) => notice.name === name && notice.epoch > (rulings.removalOf(name)?.epoch ?? 0),
    );
  return [...names]
    .filter((name) => !isGone(name))
    .sort(alphabetically)
    .map((name) => {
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
    absentKinds,
    unreadableKinds,
    uid,
    claimants,
  } = report.notice;
  const refusal = (["unlisted", "revoked"] as const).find((reason) => reason === report.notice.refusal);
  const staleBecause = isSilent(report)
    ? `no builder has reported it for ${roughly(report.ageMs)}`
    : ((refusal && REFUSALS[refusal]) ?? watcherFault({ watcherSilence }) ?? sourceFault(report.notice));
  return {
    name,
    reported: true,
    complete,
    stale: staleBecause !== undefined,
    staleBecause,
    uid: uid || undefined,
    refusal,
    claimants: [...claimants],
    objects,
    watcherSilence,
    sourceSilence,
    watchDelay: watchDelay || undefined,
    backlog,
    clock,
    unreadableFiles: [...unreadableFiles],
    ...(absentKinds.length > 0 && { absentKinds: [...absentKinds] }),
    ...(unreadableKinds.length > 0 && { unreadableKinds: [...unreadableKinds] }),
  };
}

const unreported = (name: string): Cluster => ({
  name,
  reported: false,
  complete: false,
  stale: true,
  staleBecause: "no builder reports it",
  claimants: [],
  objects: 0,
  backlog: 0,
  unreadableFiles: [],
});

export const absentKindsFault = ({ absentKinds }: Cluster): string | undefined =>
  absentKinds && `no CRD is installed for ${absentKinds.join(", ")}`;

export const unreadableKindsFault = ({ unreadableKinds }: Cluster): string | undefined =>
  unreadableKinds &&
  `its watcher cannot read ${unreadableKinds.join(", ")}, so no change to those is honoured`;
