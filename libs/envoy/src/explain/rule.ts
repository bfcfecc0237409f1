import type { Message } from "@chancery/proto";
import { UNRESOLVED_CLUSTER } from "../names.ts";
import { fractionOf } from "../routes/chance.ts";
import { percent } from "./destination.ts";
import { forwarded } from "./forward.ts";
import type { Destination, Journey, Resources } from "./journey.ts";
import { preflight } from "./preflight.ts";
import { redirected } from "./redirect.ts";
import type { Arrival } from "./request.ts";
import { rewritten } from "./rewrite.ts";

type Route = Message<"envoy.config.route.v3.Route">;

const WHOLE_WEIGHT = 1_000_000;

function throughRoute(chosen: Route, arrival: Arrival, resources: Resources): Journey {
  const { match = {}, redirect, route, direct_response: { status = 500 } = {} } = chosen;
  const answer = preflight(chosen, arrival);
  if (answer) return answer;
  if (redirect) return redirected(redirect, match, arrival);
  if (route && route.cluster !== UNRESOLVED_CLUSTER)
    return forwarded(route, rewritten(route, match, arrival), resources);
  if (status === 200) {
    return {
      outcome: "answered",
      status,
      summary: "Answered with 200: the proxy itself answers this ACME challenge.",
    };
  }
  const [given, kind] =
    status === 503 ? ["503, or UNAVAILABLE to a gRPC client", "GRPCRoute"] : [status, "HTTPRoute"];
  const summary = `Answered with ${given}: the rule has no usable backend, or cannot be honoured; its ${kind}'s status says which.`;
  return { outcome: "closed", status, summary };
}

/** Takes the routes that match, in order. Those that only some requests take are branches of one rule. */
export function throughRule(
  first: Route,
  later: readonly Route[],
  arrival: Arrival,
  resources: Resources,
): Journey {
  if (!first.match?.runtime_fraction) return throughRoute(first, arrival, resources);

  const last = later.findIndex(({ match }) => !match?.runtime_fraction);
  let taken = 0;
  const branches = [first, ...later.slice(0, last + 1)].map((route) => {
    const before = taken;
    taken = fractionOf(route.match?.runtime_fraction);
    return { part: taken - before, ...throughRoute(route, arrival, resources) };
  });
  const destinations = branches.flatMap(({ part, status, destinations }): Destination[] =>
    (destinations ?? [{ cluster: "", services: [], status, endpoints: [] }]).map((one) => ({
      ...one,
      weight: Math.round(part * WHOLE_WEIGHT),
    })),
  );
  const summary = branches.map(({ part, summary }) => `${percent(part)} of requests: ${summary}`).join(" ");
  if (branches.some(({ outcome }) => outcome === "forwarded"))
    return { outcome: "forwarded", summary, destinations };
  return { ...throughRoute(first, arrival, resources), summary, destinations };
}
