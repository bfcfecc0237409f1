import type { Filing } from "@chancery/incremental";
import { CONTROLLER_NAME, type HTTPRoute, type Refusal } from "@chancery/model";
import { listenerKey } from "../listeners/parents.ts";
import { summarise } from "../problem.ts";
import type { Route } from "../routes/route.ts";
import { condition, refused, unless } from "./conditions.ts";
import type { Status } from "./shapes.ts";

/** Only accepted routes count, each once however many of its `parentRefs` reach the listener. */
export function acceptedRouteByListener({ attachments, everyRuleIsClosed }: Route): Iterable<Filing<true>> {
  const keys = attachments.flatMap(({ parent, listeners }) =>
    listeners.map(({ name }) => listenerKey(parent, name)),
  );
  return new Map(everyRuleIsClosed ? [] : keys.map((key) => [key, true]));
}

export function routeStatus(
  { metadata: { generation } }: HTTPRoute,
  refusal: Refusal | undefined,
  { attachments, faults, everyRuleIsClosed, unresolved }: Route,
): Status {
  const fault = summarise(faults);
  // The Gateway API prescribes the first two words.
  const closed = fault && { ...fault, message: `Dropped Rule, whose requests get 500: ${fault.message}` };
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
