import type { Refusal } from "@chancery/model";
import { type Problem, refusalText } from "../problem.ts";
import type { Condition } from "./shapes.ts";

/** The API server refuses a longer message. */
const MAX_MESSAGE_LENGTH = 32_768;

export const condition = (
  type: string,
  holds: boolean,
  { reason, message }: Problem,
  observedGeneration: number | undefined,
): Condition => ({
  type,
  status: holds ? "True" : "False",
  reason,
  message: message.slice(0, MAX_MESSAGE_LENGTH),
  ...(observedGeneration !== undefined && { observedGeneration }),
});

/** True, with its type as its reason, unless there is a problem. */
export const unless = (
  type: string,
  problem: Problem | undefined,
  generation: number | undefined,
): Condition => condition(type, !problem, problem ?? { reason: type, message: "" }, generation);

/** For a type that the Gateway API forbids to be set while it is false. */
export const onlyIf = (
  type: string,
  problem: Problem | undefined,
  generation: number | undefined,
): Condition[] => (problem ? [condition(type, true, problem, generation)] : []);

export const refused = (refusal: Refusal, reason = "Invalid"): Condition =>
  condition("Accepted", false, { reason, message: refusalText(refusal) }, refusal.generation);
