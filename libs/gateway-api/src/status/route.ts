import type { Filing } from "@chancery/incremental";
import { type AnyRoute, CONTROLLER_NAME, type Refusal } from "@chancery/model";
import { listenerKey } from "../listeners/parents.ts";
import { type Problem, summarise } from "../problem.ts";
import type { Attachment } from "../routes/attachment.ts";
import { condition, refused, unless } from "./conditions.ts";
import type { Status } from "./shapes.ts";

/** What a route's status is made from, whatever its kind. */
export interface RouteOutcome {
  readonly attachments: readonly Attachment[];
  /** What cannot be honoured. Each closes its rule. */
  readonly faults: readonly Problem[];
  readonly everyRuleIsClosed: boolean;
  readonly unresolved: readonly Problem[];
}

/** Only accepted routes count, each once however many of its `parentRefs` reach the listener. */
export function acceptedRouteByListener({
  attachments,
  everyRuleIsClosed,
}: RouteOutcome): Iterable<Filing<true>> {
  const keys = attachments.flatMap(({ parent, listeners }) =>
    listeners.map(({ name }) => listenerKey(parent, name)),
  );
  return new Map(everyRuleIsClosed ? [] : keys.map((key) => [key, true]));
}

const FATES = {
  HTTPRoute: "requests get 500",
  GRPCRoute: "calls fail",
  TLSRoute: "connections are refused",
  TCPRoute: "connections are refused",
  UDPRoute: "datagrams are dropped",
};

export function routeStatus(
  { kind, metadata: { generation } }: AnyRoute,
  refusal: Refusal | undefined,
  { attachments, faults, everyRuleIsClosed, unresolved }: RouteOutcome,
): Status {
  const fault = summarise(faults);
  // The Gateway API prescribes the first two words.
  const closed = fault && { ...fault, message: `Dropped Rule, whose ${FATES[kind]}: ${fault.message}` };
  const parents = attachments.map(({ parentRef, rejection }) => {
    const accepted = refusal
      ? refused(refusal, "UnsupportedValue")
      : unless("Accepted", rejection ?? (everyRuleIsClosed ? closed : undefined), generation);
    const conditions = [accepted, unless("ResolvedRefs", summarise(unresolved), generation)];
    if (closed && accepted.status === "True") {
      conditions.push(
        condition("PartiallyInvalid", true, { ...closed, reason: "UnsupportedValue" }, generation),
      );
    }
    return { parentRef, controllerName: CONTROLLER_NAME, conditions };
  });
  return { parents };
}
