import type { Problem } from "../api/index.ts";
import type { Survey } from "../hub/survey.ts";
import { certificatesOf } from "./certificates.ts";
import { clustersOf } from "./clusters.ts";
import type { Facts, NamedState } from "./facts.ts";
import { fleetsOf } from "./fleets.ts";
import { problemsOf } from "./problems.ts";
import { buildersOf, edgesOf } from "./processes.ts";

export interface Overview extends Facts {
  readonly problems: readonly Problem[];
}

export function overviewOf(
  survey: Survey,
  { troubled, secrets }: Record<"troubled" | "secrets", readonly NamedState[]>,
): Overview {
  const facts = {
    now: survey.now,
    survey,
    clusters: clustersOf(survey),
    builders: buildersOf(survey),
    edges: edgesOf(survey),
    fleets: fleetsOf(survey),
    troubled,
    certificates: certificatesOf(secrets, survey.now),
  };
  return { ...facts, problems: problemsOf(facts) };
}
