import type { BuilderReport, Commit, EdgeSummary, FleetReport, Posted, Store } from "@chancery/store";
import { SILENT_AFTER_MS } from "@chancery/store";

export interface SurveyedFleet {
  readonly name: string;
  readonly head: Commit | undefined;
  readonly progress: readonly Posted<FleetReport>[];
}

/** What the builders and edges last said, and where each fleet stands. */
export interface Survey {
  readonly now: number;
  readonly builders: readonly Posted<BuilderReport>[];
  readonly edges: readonly Posted<EdgeSummary>[];
  readonly fleets: readonly SurveyedFleet[];
}

export const isSilent = ({ ageMs }: Posted<unknown>): boolean => ageMs > SILENT_AFTER_MS;

export async function surveyOf({ reports, snapshots }: Store): Promise<Survey> {
  const surveyFleet = async (name: string) => {
    const [head, progress] = await Promise.all([snapshots.head(name), reports.progress(name).read()]);
    return { name, head, progress };
  };
  const [now, builders, edges, fleets] = await Promise.all([
    reports.time(),
    reports.builders.read(),
    reports.edges.read(),
    snapshots.fleets().then((names) => Promise.all(names.toSorted().map(surveyFleet))),
  ]);
  return { now, builders, edges, fleets };
}
