import type { Collection, Filing } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  type GatewayClass,
  type GlobalFleet,
  type LayoutFields,
  OWN_GROUP,
  type PatchAccess,
  resolveReference,
  type Safeguards,
  safeguardsIn,
} from "@chancery/model";
import { ANY_HOST, anyCovers, type NameSet, nameSet } from "./hostnames.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Problem, problem } from "./problem.ts";
import { objectAt, type Records } from "./records.ts";

/** By global fleet and cluster, what the hub file allows that member. */
export type Allowances = Collection<Allowance>;

export interface Allowance extends Membership {
  readonly patchAccess?: PatchAccess | undefined;
}

export interface FleetSources {
  readonly records: Records;
  readonly allowances: Allowances;
}

export interface Membership extends FleetChoices {
  readonly fleet: string;
  readonly allowedHostnames: NameSet;
  /** Undefined allows any. */
  readonly allowedPorts?: GlobalFleet["ports"];
}

/** What a Fleet, or a global fleet's entry, chooses for all its Gateways. */
export interface FleetChoices {
  readonly layout?: Layout | undefined;
  readonly safeguards?: Safeguards | undefined;
}

const choicesIn = (fields: LayoutFields & Safeguards): FleetChoices => ({
  layout: layoutOf(fields),
  safeguards: safeguardsIn(fields),
});

export const allowancesOf = ({ name, members, ports, ...fields }: GlobalFleet): Filing<Allowance>[] =>
  members.map(({ cluster, hostnames, envoyPatches }) => [
    `${name}/${cluster}`,
    {
      fleet: name,
      allowedHostnames: nameSet(hostnames),
      allowedPorts: ports,
      patchAccess: envoyPatches,
      ...choicesIn(fields),
    },
  ]);

export const isAllowed = (
  cluster: string,
  { fleet, hostname }: { readonly fleet: string; readonly hostname: string },
  allowances: Allowances,
): boolean => anyCovers(allowances.get(`${fleet}/${cluster}`)?.allowedHostnames ?? [], hostname);

/** The number of dots in a fleet's name tells how it is merged, so no two kinds of name collide. */
export const ownFleetOf = ({ cluster, namespace, name }: ClusterObjectRef): Membership => ({
  fleet: `${cluster}.${namespace}.${name}`,
  allowedHostnames: [ANY_HOST],
});

/** The fleet that a class's Gateways share, or else the choices for each one's own; or why that cannot be told or had. */
export function sharedFleetOf(
  cluster: string,
  { spec: { parametersRef } }: GatewayClass,
  { records, allowances }: FleetSources,
): { readonly shared?: Membership; readonly own?: FleetChoices; readonly fault?: Problem } {
  if (!parametersRef) return {};
  const invalid = (text: string) => ({ fault: problem("InvalidParameters", "spec.parametersRef", text) });
  const target = resolveReference(parametersRef, "Fleet", "");
  if (!target) return invalid(`only a Fleet holds parameters; write kind Fleet and group ${OWN_GROUP}`);
  if (target.namespace) return invalid("a Fleet has no namespace; remove it");

  const { name } = target;
  const spec = objectAt(records, { cluster, ...target })?.spec;
  switch (spec?.merge) {
    case undefined:
      return invalid(`Fleet ${name} does not exist or was refused; create it, or correct the name`);
    case "None":
      return { own: choicesIn(spec) };
    case "Cluster":
      return {
        shared: { fleet: `${cluster}.${name}`, allowedHostnames: [ANY_HOST], ...choicesIn(spec) },
      };
    case "Global": {
      const shared = allowances.get(`${name}/${cluster}`);
      if (shared) return { shared };
      return invalid(`cluster ${cluster} is not a member of global fleet ${name}; add it in the hub file`);
    }
  }
}
