import { admit } from "@chancery/model";
import type { SourcedRecord } from "../source.ts";
import { traceparentIn } from "../traceparent.ts";

/** The API server may be newer than we are, so a field that we do not know is no mistake. */
export function recordOf(object: object): SourcedRecord | undefined {
  const admission = admit(object, "drop");
  return admission.outcome === "read" ? { ...admission.record, ...traceparentIn(object) } : undefined;
}
