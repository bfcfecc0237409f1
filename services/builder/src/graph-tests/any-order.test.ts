import { clusterKeyOf } from "@chancery/model";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { BuildGraph, type ObjectWrite } from "../graph.ts";
import { arbitraryGlobalFleets, arbitraryWrite, merging, workingSetup } from "../testing/arbitrary-writes.ts";
import { expectCoherent } from "../testing/coherence.ts";
import * as m from "../testing/writes.ts";

/** Bytes as text, which compares far faster. */
const comparable = (resource: RenderedResource) => ({
  ...resource,
  body: Buffer.from(resource.body).toString("base64"),
});

const hashing = [
  fleet("hashed", "Cluster", { routeTables: "Hashed", onDemandCertificates: {} }),
  classOf("hashed"),
].map((manifest) => m.write(manifest));

const outputOf = (graph: BuildGraph) => ({
  resources: Object.fromEntries(
    Array.from(graph.resources(), ({ fleet, resource }) => [
      `${fleet} ${resourceKey(resource)}`,
      comparable(resource),
    ]),
  ),
  statuses: Object.fromEntries(Array.from(graph.statuses(), (status) => [clusterKeyOf(status.ref), status])),
});

function fromScratch(writes: Iterable<ObjectWrite>, globalFleets = []) {
  const graph = new BuildGraph();
  graph.setGlobalFleets(globalFleets);
  const fleets = graph.apply(writes).fleets.map(({ name }) => name);
  return { ...outputOf(graph), fleets: new Set(fleets) };
}

const permutations = <T>(items: readonly T[]): T[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

describe("the order of arrival", () => {
  it("of a Secret, its grant, a Gateway, a route and a Service does not matter", () => {
    const gatewayClass = m.write(m.gatewayClass());
    const writes = [
      m.secret("vault/shop"),
      m.referenceGrant("vault/grant", {
        from: { kind: "Gateway", namespace: "default" },
        to: { kind: "Secret" },
      }),
      m.gateway("web", { listeners: [m.httpsListener({ secret: "vault/shop" })] }),
      m.httpRoute("shop", { gateway: "web", backend: "shop" }),
      m.service("shop"),
    ].map((manifest) => m.write(manifest));
    const { resources, statuses } = fromScratch([gatewayClass, ...writes]);
    expect(Object.keys(resources)).toHaveLength(5);

    for (const order of permutations(writes)) {
      const graph = new BuildGraph();
      for (const write of [gatewayClass, ...order]) graph.apply([write]);
      expect(outputOf(graph)).toEqual({ resources, statuses });
    }
  });

  it.each([
    ["apart", [], 60],
    ["merged", merging, 60],
    // Each of their builds renders hundreds of tables.
    ["laid out by hash", hashing, 12],
  ])(
    "of any adds, edits, deletions and refusals, with Gateways %s, gives what a build from scratch does",
    (_, merge, numRuns) => {
      const writes = fc.array(arbitraryWrite, { minLength: 1, maxLength: 4 }).map((batch) => ({ batch }));
      const hubEdit = arbitraryGlobalFleets.map((hub) => ({ hub }));
      const steps = fc.array(fc.oneof({ arbitrary: writes, weight: 9 }, { arbitrary: hubEdit, weight: 1 }), {
        minLength: 15,
        maxLength: 30,
      });
      const typesChanged = new Set<string>();

      const property = fc.property(hubEdit, steps, (firstHub, edits) => {
        const graph = new BuildGraph();
        const objects = new Map<string, ObjectWrite>();
        // What a consumer holds who has seen only the reported changes.
        const resources: Record<string, unknown> = {};
        const statuses: Record<string, unknown> = {};
        const fleets = new Set<string>();
        let globalFleets = [];

        for (const { hub, batch = [] } of [firstHub, { batch: workingSetup }, { batch: merge }, ...edits]) {
          globalFleets = hub ?? globalFleets;
          const changes = hub ? graph.setGlobalFleets(hub) : graph.apply(batch);
          for (const write of batch)
            objects.set(clusterKeyOf({ cluster: write.cluster, ...write.ref }), write);
          for (const { name, exists } of changes.fleets) exists ? fleets.add(name) : fleets.delete(name);
          for (const { key, status } of changes.statuses) statuses[key] = status;
          for (const { fleet, resource, ...ref } of changes.resources) {
            resources[`${fleet} ${resourceKey(ref)}`] = resource && comparable(resource);
            if (batch !== workingSetup && batch !== merge) typesChanged.add(ref.type);
          }
          expect({ resources, statuses, fleets }).toEqual(
            fromScratch([...objects.values()].reverse(), globalFleets),
          );
          expectCoherent(graph, fleets);
        }
      });
      fc.assert(property, { seed: 1, numRuns });
      expect(typesChanged.size).toBe(merge === hashing ? 6 : 5);
    },
  );
});
