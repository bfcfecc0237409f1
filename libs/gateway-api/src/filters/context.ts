import type { BackendObjectRef } from "@chancery/model";
import type { Backend } from "../backends/backend.ts";
import type { Report } from "../problem.ts";
import type { Match } from "../routes/match.ts";

/** What a reference leads to: one backend for each cluster, oldest first. None if it is unresolved. */
export type Offers = readonly Backend[];

/** The rule in which a filter stands. */
export interface FilterContext {
  /** The filters that its kind of route may have. */
  readonly types: readonly string[];
  readonly matches: readonly Match[];
  /** Whatever is reported closes the rule. */
  readonly report: Report;
  /** A reference that is unresolved is reported apart, and closes nothing. */
  readonly offersFor: (reference: BackendObjectRef, field: string) => Offers;
}
