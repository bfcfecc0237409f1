import type { PatchAccess } from "@chancery/model";
import type { FleetSources } from "../fleets.ts";
import type { ManagedGateway } from "../gateways.ts";
import { objectAt } from "../records.ts";

export type Leave = { readonly access: PatchAccess } | { readonly denial: string };

/**
 * What a patch beside a Gateway may do to its fleet. A Fleet is cluster-scoped, so a tenant cannot grant this to
 * itself. Nor can one member of a global fleet, which holds the others' keys: the hub file must agree.
 */
export function leaveToPatch({ ref, fleet, isGlobal }: ManagedGateway, sources: FleetSources): Leave {
  const { cluster, namespace } = ref;
  const { records, allowances } = sources;
  const className = objectAt(records, { ...ref, kind: "Gateway" })?.spec.gatewayClassName ?? "";
  const gatewayClass = objectAt(records, { cluster, kind: "GatewayClass", namespace: "", name: className });
  const name = gatewayClass?.spec.parametersRef?.name;
  const cure = `list namespace ${namespace} in its spec.envoyPatches`;
  if (!name)
    return { denial: `GatewayClass ${className} has no Fleet; name one in its parametersRef, and ${cure}` };

  const grants = objectAt(records, { cluster, kind: "Fleet", namespace: "", name })?.spec.envoyPatches;
  const grant = grants?.find((one) => one.namespace === namespace);
  if (!grant) return { denial: `Fleet ${name} allows no patches from here; ${cure}` };

  const ceiling = isGlobal ? allowances.get(`${fleet}/${cluster}`)?.patchAccess : "Privileged";
  if (!ceiling) {
    return {
      denial: `global fleet ${fleet} takes no patches from cluster ${cluster}; give that member envoyPatches in the hub file`,
    };
  }
  return { access: ceiling === "Confined" ? ceiling : (grant.access ?? "Confined") };
}
