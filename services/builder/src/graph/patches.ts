import * as envoy from "@chancery/envoy";
import * as api from "@chancery/gateway-api";
import type { Collection, Graph } from "@chancery/incremental";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import type { Inputs } from "./inputs.ts";
import type { Parents } from "./parents.ts";
import { type FleetResource, firstOf, within } from "./parts.ts";

export type Patches = ReturnType<typeof declarePatches>;

const keyOf = ({ fleet, resource }: FleetResource) => `${fleet}/${resourceKey(resource)}`;

/**
 * EnvoyPatches have the last word on listeners, route tables and clusters. No function here runs for a resource of a
 * fleet that has no patch, and none reads endpoints or a certificate.
 */
export function declarePatches(
  graph: Graph,
  inputs: Inputs,
  { gateways }: Parents,
  generated: readonly Collection<FleetResource>[],
) {
  const patches = graph.map(inputs.records, (record) => api.resolvePatch(record, { ...inputs, gateways }));
  const plans = graph.map(graph.group(patches, api.patchByFleet), api.inOrderOfApplication);
  const stages = generated.map((all) => {
    const patchable = graph.restrict(all, plans, ({ fleet }) => fleet);
    return { all, patchable, byFleet: graph.group(patchable, ({ fleet, resource }) => [[fleet, resource]]) };
  });
  const results = graph.map(plans, (plan, fleet) =>
    envoy.applyPatches(
      plan,
      stages.flatMap(({ byFleet }): readonly RenderedResource[] => byFleet.get(fleet) ?? []),
    ),
  );
  const filed = (list: "added" | "changed") =>
    firstOf(
      graph,
      graph.group(results, (result, fleet) =>
        result[list].map((resource) => [keyOf({ fleet, resource }), { fleet, resource }]),
      ),
    );
  const changed = filed("changed");
  const patched = stages.map(({ all, patchable }) =>
    graph.union(
      graph.map(patchable, (one) => changed.get(keyOf(one))),
      all,
    ),
  );

  const patchOutcomes = firstOf(
    graph,
    graph.group(results, ({ outcomes }) =>
      outcomes.map(({ patch, outcome }) => [api.outcomeKey(patch), outcome]),
    ),
  );
  const secretUses = graph.group(results, ({ outcomes }) =>
    outcomes.flatMap(({ patch, outcome }) => (outcome.problem ? [] : api.patchSecretsByFleet(patch))),
  );
  const secrets = graph.map(firstOf(graph, secretUses), (use) => {
    const secret = api.objectAt(inputs.records, { ...use.secret, kind: "Secret" });
    return within(use, secret && envoy.renderSecret(use.secret, secret));
  });
  return { patches, patchOutcomes, secrets, resources: [...patched, filed("added")] };
}
