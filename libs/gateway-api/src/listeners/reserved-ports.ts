// The proxies that an operator runs have two ports of their own, and Envoy rejects a listener on either. Others' proxies
// have whichever their bootstrap names. What tells the two apart is the Service that the operator makes.
import type { Collection, Filing } from "@chancery/incremental";
import { isReservedPort, type Listener, PROXIES_OF } from "@chancery/model";
import type { Allowances } from "../fleets.ts";
import { type Problem, problem } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";

export interface ReservedPortSources {
  /** By name, the fleets whose proxies an operator runs. */
  readonly provisionedFleets: Collection<true>;
}

/** Anyone can mark a Service, so a mark counts only where that fleet's Service could stand. */
export function provisionedFleetOf({ ref, object }: ClusterRecord, allowances: Allowances): Filing<true>[] {
  const mark = object?.kind === "Service" ? object.metadata.annotations?.[PROXIES_OF] : undefined;
  const [, fleet] = mark?.split("/") ?? [];
  if (!fleet) return [];
  const [cluster, namespace, gateway] = fleet.split(".");
  const mayStand =
    namespace === undefined
      ? allowances.get(`${fleet}/${ref.cluster}`)
      : cluster === ref.cluster && (gateway === undefined || namespace === ref.namespace);
  return mayStand ? [[fleet, true]] : [];
}

export function reservedPort(
  listener: Listener,
  field: string,
  fleet: string,
  { provisionedFleets }: ReservedPortSources,
): Problem | undefined {
  if (!isReservedPort(listener) || !provisionedFleets.get(fleet)) return undefined;
  const text = `the proxies keep port ${listener.port} for themselves; choose another`;
  return problem("PortUnavailable", `${field}.port`, text);
}
