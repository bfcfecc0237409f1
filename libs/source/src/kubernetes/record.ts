import { admit, CATALOG, GATEWAY_GROUP, type Kind, UNKNOWN_FIELD } from "@chancery/model";
import type { SourcedRecord } from "../source.ts";
import { traceparentIn } from "../traceparent.ts";

const NEWER_FIELD = "is not known to this release, and may be a restriction; remove it, or upgrade Chancery";

/** To drop a field of these could be to drop a restriction on traffic. A class holds none. */
const decidesTraffic = (kind: Kind) =>
  kind === "TrafficPolicy" ||
  kind === "EnvoyPatch" ||
  (CATALOG[kind].group === GATEWAY_GROUP && kind !== "GatewayClass");

/** The API server may be newer than we are, so a field that we do not know is no misspelling. */
export function recordOf(object: {
  readonly kind: Kind;
  readonly apiVersion: string;
}): SourcedRecord | undefined {
  const admission = admit(object, decidesTraffic(object.kind) ? "refuse" : "drop");
  if (admission.outcome !== "read") return undefined;
  const { refusal } = admission.record;
  return {
    ...admission.record,
    ...(refusal?.message === UNKNOWN_FIELD && { refusal: { ...refusal, message: NEWER_FIELD } }),
    ...traceparentIn(object),
  };
}
