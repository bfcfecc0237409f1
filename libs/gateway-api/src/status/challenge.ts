import type { AcmeChallenge, Refusal } from "@chancery/model";
import { problem } from "../problem.ts";
import { refused, unless } from "./conditions.ts";
import type { Status } from "./shapes.ts";

export function challengeStatus(
  { metadata: { namespace, generation }, spec }: AcmeChallenge,
  refusal: Refusal | undefined,
  isPlaced: boolean,
): Status {
  const text =
    `no HTTP listener answers for ${spec.hostname} on behalf of namespace ${namespace}; ` +
    "add one on the port that the CA reaches as 80, or widen its allowedRoutes";
  const unplaced = isPlaced ? undefined : problem("NoMatchingListener", "spec.hostname", text);
  return { conditions: [refusal ? refused(refusal) : unless("Accepted", unplaced, generation)] };
}
