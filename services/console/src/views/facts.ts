import type { ObjectState } from "@chancery/store";
import type { Builder, Certificate, Cluster, Edge, Fleet, ObjectName } from "../api/index.ts";
import type { Survey } from "../hub/survey.ts";

export interface NamedState {
  readonly object: ObjectName;
  readonly state: ObjectState;
}

/** The whole hub at one moment. Problems and checks are pure functions of it. */
export interface Facts {
  readonly now: number;
  readonly survey: Survey;
  readonly clusters: Cluster[];
  readonly builders: Builder[];
  readonly edges: Edge[];
  readonly fleets: Fleet[];
  /** The objects that are refused, or whose status says that something is wrong. */
  readonly troubled: readonly NamedState[];
  readonly certificates: readonly Certificate[];
}
