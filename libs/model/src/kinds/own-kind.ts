import type { z } from "zod";

/** What the CRD and the reference page of one of our kinds are made from. */
export interface OwnKind {
  readonly summary: string;
  readonly shortNames?: readonly string[];
  readonly spec: z.ZodType;
  readonly status?: z.ZodType;
  /** What `kubectl get` prints. */
  readonly columns: readonly {
    readonly name: string;
    readonly type: "string" | "integer" | "date";
    readonly jsonPath: string;
    readonly priority?: number;
  }[];
}
