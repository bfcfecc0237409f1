import type { Collection, Filing } from "@chancery/incremental";
import { CONTROLLER_NAME, clusterKeyOf, type GatewayClass, type Refusal } from "@chancery/model";
import type { SettledParent } from "../listeners/conflicts.ts";
import type { Parent } from "../listeners/parents.ts";
import { problem } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";
import type { Route } from "../routes/route.ts";
import { refused, unless } from "./conditions.ts";
import { gatewayStatus, listenerSetStatus, type Tallies } from "./parent.ts";
import { routeStatus } from "./route.ts";
import type { ObjectStatus, Status } from "./shapes.ts";

interface StatusSources extends Tallies {
  readonly settledParents: Collection<SettledParent>;
  readonly routes: Collection<Route>;
  readonly fleetsBySecret: Collection<readonly string[]>;
}

export const fleetBySecret = ({ fleet, listeners }: Parent): Filing<string>[] =>
  listeners
    .flatMap(({ certificates }) => certificates)
    .flatMap(({ secret }) => (secret ? [[clusterKeyOf(secret), fleet]] : []));

/** Gives undefined for another controller's object, and for a sound one of a kind that has no status. */
export function statusOf(
  { ref, object, refusal }: ClusterRecord,
  key: string,
  sources: StatusSources,
): ObjectStatus | undefined {
  const within = (fleets: readonly string[], status: Status) => ({
    ref,
    fleets: [...new Set(fleets)].sort(),
    status,
  });

  switch (object?.kind) {
    case "GatewayClass":
      return object.spec.controllerName === CONTROLLER_NAME
        ? within([], classStatus(object, refusal))
        : undefined;
    case "Gateway": {
      const parent = sources.settledParents.get(key);
      return parent && within([parent.fleet], gatewayStatus(object, refusal, parent, sources));
    }
    case "ListenerSet": {
      const parent = sources.settledParents.get(key);
      return parent && within([parent.fleet], listenerSetStatus(object, refusal, parent, sources));
    }
    case "HTTPRoute": {
      const route = sources.routes.get(key);
      const fleets = route?.attachments.map(({ fleet }) => fleet) ?? [];
      return route && within(fleets, routeStatus(object, refusal, route));
    }
    default:
      return refusal && within(sources.fleetsBySecret.get(key) ?? [], { conditions: [refused(refusal)] });
  }
}

function classStatus({ metadata, spec }: GatewayClass, refusal: Refusal | undefined): Status {
  const text =
    "no kind of parameters is supported, so the class's Gateways are served without them; remove it";
  const parameters = spec.parametersRef && problem("InvalidParameters", "spec.parametersRef", text);
  return { conditions: [refusal ? refused(refusal) : unless("Accepted", parameters, metadata.generation)] };
}
