import type { BuilderReport, Commit, EdgeSummary, FleetReport, Posted, Store } from "@chancery/store";
import { Rulings } from "@chancery/store";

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
  readonly rulings: Rulings;
}

export async function surveyOf({ reports, snapshots, decisions }: Store): Promise<Survey> {
  const surveyFleet = async (name: string) => {
    const [head, progress] = await Promise.all([snapshots.head(name), reports.progress(name).read()]);
    return { name, head, progress };
  };
  const [now, builders, edges, fleets, stored] = await Promise.all([
    reports.time(),
    reports.builders.read(),
    reports.edges.read(),
    snapshots.fleets().then((names) => Promise.all(names.toSorted().map(surveyFleet))),
    decisions.read(),
  ]);
  return { now, builders, edges, fleets, rulings: new Rulings(stored?.decisions) };
}
